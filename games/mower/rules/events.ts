import { makeEventCodec, type Seat } from "#kit/rules";

export type MowerEvent =
  /** The mowers line up, and the start lights begin. */
  | { kind: "round"; round: number }
  | { kind: "go" }
  /** Into another mower or something that blocks, hard enough to be heard. */
  | { kind: "bump"; seat: Seat }
  | { kind: "last-lap"; seat: Seat }
  | { kind: "finish"; seat: Seat; ms: number }
  /** Still out when the round closed. The time includes the penalty. */
  | { kind: "timed-out"; seat: Seat; ms: number };

export const events = makeEventCodec<MowerEvent>({
  round: ["round"],
  go: [],
  bump: ["seat"],
  "last-lap": ["seat"],
  finish: ["seat", "ms"],
  "timed-out": ["seat", "ms"],
});

export function isMilestone({ kind }: MowerEvent): boolean {
  return kind === "finish" || kind === "timed-out";
}
