import type { Sound } from "#kit/screen";
import type { QuidditchEvent } from "../../rules/events.ts";

export const EVENT_SOUNDS: Record<QuidditchEvent["kind"], Sound> = {
  level: [0.5, 0, 294, 0.03, 0.16, 0.3, 1, 1, 0, 0, 98, 0.1],
  go: [0.8, 0, 1047, 0.01, 0.22, 0.3, 1, 1],
  hit: [1.1, 0.1, 130, 0, 0.04, 0.28, 2, 1.6, -3, 0, 0, 0, 0, 1.4, 0, 0.15],
  bump: [0.6, 0.1, 190, 0, 0.02, 0.1, 0, 1, -5, 0, 0, 0, 0, 0.4],
  tired: [0.5, 0, 880, 0.03, 0.3, 0.35, 0, 1, -1.1, 0, 0, 0, 0.1, 0, 0, 0, 0, 1, 0, 0.35],
  catch: [1, 0, 784, 0.01, 0.36, 0.7, 1, 1, 0, 0, 262, 0.08, 0.08, 0, 0, 0, 0.1],
  "time-up": [0.7, 0, 330, 0.02, 0.4, 0.4, 2, 1, 0, 0, -83, 0.2],
};

export const PIP: Sound = [0.6, 0, 523, 0.005, 0.07, 0.12, 1, 1];

/** One's own boost is the louder. */
export function boostSound(isMine: boolean): Sound {
  return [isMine ? 0.45 : 0.15, 0.1, 160, 0.04, 0.1, 0.28, 0, 1, 3, 0, 0, 0, 0, 9];
}
