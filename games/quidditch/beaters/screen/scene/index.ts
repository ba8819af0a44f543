import { itemAt } from "#kit/rules";
import { tourVenues, type MakeLiveScene, type Sound } from "#kit/screen";
import { makeListener } from "../../../screen/scene/listening.ts";
import { EVENT_SOUNDS } from "../../../screen/scene/sounds.ts";
import type { BeatersEvent } from "../../rules/events.ts";
import type { BeatersOptions } from "../../rules/options.ts";
import type { BeatersView } from "../../rules/schema.ts";
import { FullHouse } from "./full-house.ts";

const SOUNDS: Record<BeatersEvent["kind"], Sound> = {
  ...EVENT_SOUNDS,
  release: [0.4, 0, 1568, 0.01, 0.06, 0.2, 1, 1],
  struck: EVENT_SOUNDS.hit,
};

export const makeScene: MakeLiveScene<BeatersOptions, BeatersView, BeatersEvent> = (
  stage,
  seats,
  options,
) =>
  tourVenues<BeatersView, BeatersEvent>(stage, {
    numberOf: ({ levelIndex }) => levelIndex,
    build: (view, screen, easel) => new FullHouse(easel, screen, seats, view, options),
    soundOf: ({ kind }) => SOUNDS[kind],
    listen: makeListener<BeatersView>(
      options.tuning,
      (team, { steerers }) => itemAt(seats, itemAt(steerers, team)).isMine,
    ),
  });
