import { makeEventCodec, type Seat } from "#kit/rules";

export type BeatersEvent =
  /** A level's countdown begins, with these seekers. */
  | { kind: "level"; level: number; seekers: Seat[] }
  | { kind: "go" }
  /** The next snitch is let go. */
  | { kind: "release" }
  /** By one of the level's own bludgers. */
  | { kind: "hit"; seat: Seat }
  /** By a beater's. One that is not at the table is the house's. */
  | { kind: "struck"; seat: Seat; by: Seat }
  | { kind: "bump" }
  | { kind: "tired" }
  | { kind: "catch"; seat: Seat }
  /** With each side's score so far. */
  | { kind: "time-up"; scores: number[] };

export const events = makeEventCodec<BeatersEvent>({
  level: ["level", "seekers"],
  go: [],
  release: [],
  hit: ["seat"],
  struck: ["seat", "by"],
  bump: [],
  tired: [],
  catch: ["seat"],
  "time-up": ["scores"],
});

export function isMilestone({ kind }: BeatersEvent): boolean {
  return kind === "catch" || kind === "time-up";
}
