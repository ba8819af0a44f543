import { makeEventCodec, type Seat } from "#kit/rules";
import type { Score, Sides } from "./scoring.ts";

export type YesButEvent =
  | { kind: "latecomer"; seat: Seat }
  | { kind: "round"; round: number; rounds: number }
  | { kind: "pitch"; number: number; count: number }
  /** Nobody has answered it. */
  | { kind: "passed" }
  /** The authors are among these, or they would be given away. */
  | ({ kind: "split" } & Sides)
  | { kind: "lone"; seat: Seat; saidYes: boolean }
  | { kind: "authors"; seats: Seat[]; isStock: boolean }
  | ({ kind: "score"; authors: Seat[] } & Score)
  | { kind: "prize"; wits: Seat[]; votes: number; isByLot: boolean }
  | { kind: "standings"; points: number[] };

export const events = makeEventCodec<YesButEvent>({
  latecomer: ["seat"],
  round: ["round", "rounds"],
  pitch: ["number", "count"],
  passed: [],
  split: ["yes", "no"],
  lone: ["seat", "saidYes"],
  authors: ["seats", "isStock"],
  score: ["authors", "yes", "no", "earned", "guessedRight"],
  prize: ["wits", "votes", "isByLot"],
  standings: ["points"],
});
