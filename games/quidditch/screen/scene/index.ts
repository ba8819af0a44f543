import { itemAt } from "#kit/rules";
import { tourVenues, type MakeLiveScene } from "#kit/screen";
import type { QuidditchEvent } from "../../rules/events.ts";
import type { QuidditchOptions } from "../../rules/options.ts";
import type { QuidditchView } from "../../rules/schema.ts";
import { makeListener } from "./listening.ts";
import { EVENT_SOUNDS } from "./sounds.ts";
import { Stadium } from "./stadium.ts";

export const makeScene: MakeLiveScene<QuidditchOptions, QuidditchView, QuidditchEvent> = (
  stage,
  seats,
  options,
) =>
  tourVenues<QuidditchView, QuidditchEvent>(stage, {
    numberOf: ({ levelIndex }) => levelIndex,
    build: ({ levelIndex }, screen, easel) =>
      new Stadium(easel, screen, seats, itemAt(options.levels, levelIndex), options),
    soundOf: ({ kind }) => EVENT_SOUNDS[kind],
    listen: makeListener(options.tuning, (seat) => itemAt(seats, seat).isMine),
  });
