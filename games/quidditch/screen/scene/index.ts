import { itemAt, TICKS_PER_SECOND } from "#kit/rules";
import { playSound, tourVenues, type Frame, type MakeLiveScene } from "#kit/screen";
import type { QuidditchEvent } from "../../rules/events.ts";
import type { QuidditchOptions } from "../../rules/options.ts";
import type { QuidditchView } from "../../rules/schema.ts";
import { conditionOf } from "./conditions.ts";
import { boostSound, EVENT_SOUNDS, PIP } from "./sounds.ts";
import { Stadium } from "./stadium.ts";

export const makeScene: MakeLiveScene<QuidditchOptions, QuidditchView, QuidditchEvent> = (
  stage,
  seats,
  options,
) => {
  let secondsToGo = 0;
  const wasBoosting = seats.map(() => false);

  function listen({ view, lead }: Frame<QuidditchView>): void {
    const ticksToGo = view.phase === "countdown" ? view.goTick - view.tick - lead : 0;
    const count = Math.max(0, Math.ceil(ticksToGo / TICKS_PER_SECOND));
    // `lead` wavers, so a count that steps back up by one is not a new second.
    if (count < secondsToGo || count > secondsToGo + 1) {
      if (count >= 1 && count <= 3) playSound(PIP);
      secondsToGo = count;
    }
    seats.forEach(({ isMine }, seat) => {
      const { isBoosting } = conditionOf(view, seat, options.tuning);
      if (isBoosting && !wasBoosting[seat]) playSound(boostSound(isMine));
      wasBoosting[seat] = isBoosting;
    });
  }

  return tourVenues<QuidditchView, QuidditchEvent>(stage, {
    numberOf: ({ levelIndex }) => levelIndex,
    build: ({ levelIndex }, screen, easel) =>
      new Stadium(easel, screen, seats, itemAt(options.levels, levelIndex), options),
    soundOf: ({ kind }) => EVENT_SOUNDS[kind],
    listen,
  });
};
