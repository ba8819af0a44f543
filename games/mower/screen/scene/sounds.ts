import type { SeatLook, Sound } from "#kit/screen";
import type { MowerEvent } from "../../rules/events.ts";

export const EVENT_SOUNDS: Record<MowerEvent["kind"], Sound> = {
  // An engine that catches: a rising saw, chopped by tremolo.
  round: [0.5, 0, 55, 0.05, 0.45, 0.3, 2, 1, 0.15, 0, 0, 0, 0.05, 0.2, 0, 0, 0, 0.8, 0, 0.5],
  go: [0.8, 0, 880, 0.01, 0.35, 0.3, 1, 1],
  bump: [0.8, 0.15, 120, 0, 0.03, 0.16, 2, 1.4, -3, 0, 0, 0, 0, 0.9],
  "last-lap": [0.7, 0, 1319, 0, 0.3, 0.4, 0, 1, 0, 0, 0, 0, 0.12, 0, 0, 0, 0, 0.6, 0.05, 0.5],
  finish: [1, 0, 587, 0.01, 0.36, 0.6, 1, 1, 0, 0, 147, 0.09, 0.09, 0, 0, 0, 0.1],
  "timed-out": [0.6, 0, 110, 0.02, 0.4, 0.4, 2, 1, -0.15, 0, 0, 0, 0.1, 0.2, 0, 0, 0, 0.8, 0, 0.5],
};

export const LAMP_PIP: Sound = [0.6, 0, 440, 0.005, 0.12, 0.12, 1, 1];

/** What happens to somebody else is quieter. */
export function distant([volume = 1, ...rest]: Sound): Sound {
  return [volume * 0.35, ...rest];
}

export function soundOf(event: MowerEvent, seats: readonly SeatLook[]): Sound {
  const sound = EVENT_SOUNDS[event.kind];
  return "seat" in event && !seats[event.seat]?.isMine ? distant(sound) : sound;
}
