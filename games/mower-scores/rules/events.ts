import { makeEventCodec } from "#kit/rules";

export type ScoresEvent =
  | { kind: "entered"; name: string; brand: string }
  | { kind: "withdrawn"; name: string }
  /** The round counts from 1. A time of 0 was rubbed out. */
  | { kind: "timed"; name: string; round: number; ms: number }
  | { kind: "closed" }
  | { kind: "reinstated"; name: string }
  | { kind: "corrected"; was: string; name: string; brand: string };

export const events = makeEventCodec<ScoresEvent>({
  entered: ["name", "brand"],
  withdrawn: ["name"],
  timed: ["name", "round", "ms"],
  closed: [],
  reinstated: ["name"],
  corrected: ["was", "name", "brand"],
});
