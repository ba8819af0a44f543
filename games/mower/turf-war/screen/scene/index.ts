import { playSound, tourVenues, type Frame, type MakeLiveScene } from "#kit/screen";
import { LAMP_PIP } from "../../../screen/scene/sounds.ts";
import type { TurfEvent } from "../../rules/events.ts";
import type { TurfOptions } from "../../rules/options.ts";
import type { TurfView } from "../../rules/schema.ts";
import { secondsLeft } from "../overlay.tsx";
import { Battlefield } from "./battlefield.ts";
import { soundOf } from "./sounds.ts";

/** The seconds that are counted aloud, before a round and at its end. */
const PIPS = 3;

export const makeScene: MakeLiveScene<TurfOptions, TurfView, TurfEvent> = (
  stage,
  seats,
  options,
) => {
  let heard = 0;

  function listen({ view }: Frame<TurfView>): void {
    const seconds = view.phase === "countdown" || view.phase === "mowing" ? secondsLeft(view) : 0;
    if (seconds !== heard && seconds > 0 && seconds <= PIPS) playSound(LAMP_PIP);
    heard = seconds;
  }

  return tourVenues<TurfView, TurfEvent>(stage, {
    numberOf: ({ round }) => round,
    build: (view, screen, easel) => new Battlefield(easel, screen, seats, options, view),
    soundOf: (event) => soundOf(event, seats),
    listen,
  });
};
