import { makeEventCodec, type Seat } from "#kit/rules";

export type QuidditchEvent =
  /** A level's countdown begins. */
  | { kind: "level"; level: number }
  | { kind: "go" }
  /** By a bludger. */
  | { kind: "hit"; seat: Seat }
  /** The seekers fly into each other, hard enough to be heard. */
  | { kind: "bump" }
  | { kind: "tired" }
  | { kind: "catch"; seat: Seat; ticks: number; banked: number }
  | { kind: "time-up" };

export const events = makeEventCodec<QuidditchEvent>({
  level: ["level"],
  go: [],
  hit: ["seat"],
  bump: [],
  tired: [],
  catch: ["seat", "ticks", "banked"],
  "time-up": [],
});

export function isMilestone({ kind }: QuidditchEvent): boolean {
  return kind === "catch" || kind === "time-up";
}
