import type { MatchMakerDriver, Presence } from "@colyseus/core";
import { RateLimiterMemory, type RateLimiterAbstract } from "rate-limiter-flexible";
import { StoreFailure } from "../store/faults.ts";

/** The servers that act as one: a cluster, or just this one. */
export interface Nodes {
  /** For the matchmaker, which has its own for a single process. */
  readonly presence?: Presence;
  readonly driver?: MatchMakerDriver;
  /** False while this one cannot reach the others. */
  readonly areInTouch: boolean;
  /** Joins them. `onReturn` is called whenever this one has been out of touch, and missed news. */
  join(onReturn: () => void): Promise<void>;
  /** Waits until no other node is at work on this id. */
  takeTurn<Value>(id: string, work: () => Promise<Value>): Promise<Value>;
  /** Counts by the minute, for all of them together. */
  makeLimiter(name: string, perMinute: number): RateLimiterAbstract;
  leave(): Promise<void>;
}

export function checkInTouch({ areInTouch }: Nodes): void {
  if (!areInTouch) throw new StoreFailure("Redis cannot be reached");
}

export const ALONE: Nodes = {
  areInTouch: true,
  join: () => Promise.resolve(),
  takeTurn: (_id, work) => work(),
  makeLimiter: (_name, points) => new RateLimiterMemory({ points, duration: 60 }),
  leave: () => Promise.resolve(),
};
