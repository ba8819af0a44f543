import { makeEventCodec } from "#kit/rules";
import type { PrizeKind } from "./schema.ts";

/** A `mower` is a seat, or the robot. */
export type TurfEvent =
  | { kind: "round"; round: number }
  | { kind: "go" }
  | { kind: "ram"; mower: number; victim: number }
  | { kind: "prize"; mower: number; prize: PrizeKind }
  /** The round's last stretch begins. */
  | { kind: "hurry" }
  | { kind: "time" }
  | { kind: "verdict"; shares: number[]; best: number[]; most: number };

export const events = makeEventCodec<TurfEvent>({
  round: ["round"],
  go: [],
  ram: ["mower", "victim"],
  prize: ["mower", "prize"],
  hurry: [],
  time: [],
  verdict: ["shares", "best", "most"],
});

export function isMilestone({ kind }: TurfEvent): boolean {
  return kind === "time";
}
