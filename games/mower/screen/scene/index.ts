import { itemAt } from "#kit/rules";
import { playSound, tourVenues, type Frame, type MakeLiveScene } from "#kit/screen";
import type { MowerEvent } from "../../rules/events.ts";
import type { MowerOptions } from "../../rules/options.ts";
import type { MowerView } from "../../rules/schema.ts";
import { Garden } from "./garden.ts";
import { LAMP_PIP, soundOf } from "./sounds.ts";
import { lampsLit, secondsToGo } from "./start-lights.ts";

export const makeScene: MakeLiveScene<MowerOptions, MowerView, MowerEvent> = (
  stage,
  seats,
  options,
) => {
  let lampsHeard = 0;

  function listen(frame: Frame<MowerView>): void {
    const lit = frame.view.phase === "countdown" ? lampsLit(secondsToGo(frame)) : 0;
    if (lit > lampsHeard) playSound(LAMP_PIP);
    // `lead` wavers, so a lamp that goes out and comes on again is not a new one.
    lampsHeard = frame.view.phase === "countdown" ? Math.max(lit, lampsHeard) : 0;
  }

  return tourVenues<MowerView, MowerEvent>(stage, {
    numberOf: ({ round }) => round,
    build: (view, screen, easel) =>
      new Garden(easel, screen, seats, itemAt(options.circuits, view.round - 1), view),
    soundOf: (event) => soundOf(event, seats),
    listen,
  });
};
