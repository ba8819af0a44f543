import type { Sound } from "#kit/screen";
import type { BlackjackEvent, Move, Outcome } from "../../rules/events.ts";

const CHIPS: Sound = [
  0.5, 0.1, 2100, 0, 0.07, 0.05, 1, 2, 0, 0, 300, 0.03, 0.04, 0.3, 0, 0, 0, 0.5, 0, 0.6,
];
const KNOCK: Sound = [
  0.7, 0.05, 150, 0, 0.1, 0.06, 0, 1, -1, 0, 0, 0, 0.08, 0.4, 0, 0, 0, 0.6, 0, 0.7,
];
const SIGH: Sound = [0.45, 0, 262, 0.01, 0.1, 0.2, 1, 1, 0, 0, -54, 0.1];

export const MOVE_SOUNDS: Record<Move, Sound> = {
  hit: KNOCK,
  stand: [0.4, 0, 330, 0.005, 0.03, 0.1, 0, 1],
  double: CHIPS,
  split: [0.45, 0, 494, 0.005, 0.08, 0.1, 1, 1, 0, 0, 165, 0.06],
  surrender: [0.4, 0, 392, 0.02, 0.08, 0.15, 0, 1, -1],
};

export const OUTCOME_SOUNDS: Record<Outcome, Sound> = {
  natural: [0.8, 0, 659, 0.01, 0.28, 0.35, 1, 1, 0, 0, 165, 0.07, 0.07],
  win: [0.6, 0, 659, 0.01, 0.1, 0.25, 1, 1, 0, 0, 329, 0.08],
  push: [0.45, 0, 440, 0.01, 0.08, 0.15, 0, 1],
  lose: SIGH,
  bust: [0.6, 0, 196, 0.01, 0.12, 0.28, 2, 1, -0.5, 0, 0, 0, 0, 0.3],
  surrender: SIGH,
};

export const SOUNDS = {
  bet: CHIPS,
  shuffle: [0.35, 0.1, 700, 0.05, 0.45, 0.1, 4, 1, 0, 0, 0, 0, 0.035, 9, 0, 0, 0, 0.7, 0, 0.8],
  card: [0.3, 0.2, 900, 0.03, 0.01, 0.07, 4, 1, -4, 0, 0, 0, 0, 9],
  peek: [0.35, 0, 220, 0.1, 0.2, 0.25, 0, 1, 0.3],
  reveal: [0.5, 0, 392, 0.02, 0.06, 0.2, 1, 1, 2, 0, 0, 0, 0, 0.4],
  void: [0.5, 0, 330, 0.02, 0.3, 0.3, 1, 1, 0, 0, -55, 0.14, 0.14],
  round: [0.35, 0, 523, 0.02, 0.12, 0.4, 0, 1, 0, 0, 261, 0.12],
} as const satisfies Record<string, Sound>;

export function soundOf(event: BlackjackEvent): Sound {
  switch (event.kind) {
    case "move":
      return MOVE_SOUNDS[event.move];
    case "settle":
      return OUTCOME_SOUNDS[event.outcome];
    case "insure":
      return event.amount > 0 ? CHIPS : MOVE_SOUNDS.stand;
    case "settle-insurance":
      return event.paid > 0 ? OUTCOME_SOUNDS.win : SIGH;
    default:
      return SOUNDS[event.kind];
  }
}
