import type { AnyGame, Result, Seat } from "../kit/contract.ts";
import type { Options } from "../kit/options.ts";
import type { Lot } from "./fairness.ts";
import { CLASSIC } from "./modes.ts";

/**
 * Format 2 adds modes, phases, prompts, latecomers and taps. A record that has none keeps to 1, for
 * its old readers.
 */
export const RECORD_FORMATS: readonly number[] = [1, 2];

export function recordFormatFor(game: AnyGame, mode: string): number {
  const isPlain =
    game.kind === "turn" ? !game.phase && !game.prompts && !game.latecomers : !game.steerers;
  return mode === CLASSIC && isPlain ? 1 : 2;
}

export function modeOf({ format, options }: { format: number; options?: Options }): string {
  return format === 2 && typeof options?.mode === "string" ? options.mode : CLASSIC;
}

export type MatchStatus = "playing" | "finished" | "abandoned";

export interface SeatRecord {
  name: string;
  isBot: boolean;
  badge: number;
  /** Came after the start, at the log's entry `latecomer`. */
  isLate?: true;
}

export interface ActionEntry {
  seat: Seat;
  action: unknown;
}

/** The end of the phase with this key, and the crowd's votes if it had a ballot. */
export interface TimeUpEntry {
  timeUp: number;
  counts?: number[];
}

export type TurnEntry = ActionEntry | TimeUpEntry | { prompts: string[] } | { latecomer: Seat };

/** From this tick on, the seat plays these inputs on every tick. Each is packed into a number. */
export type InputChange = [tick: number, seat: Seat, ...inputs: number[]];

/** A stretch of a live game, up to but not including `tick`. */
export interface LiveEntry {
  tick: number;
  inputs: InputChange[];
}

export type LogEntry = TurnEntry | LiveEntry;

/** All that is settled before the first move. With the log, it reproduces the match. */
export interface MatchSetup extends Lot {
  game: string;
  rulesVersion: number;
  seats: SeatRecord[];
  options: Options;
  /** Its log holds people's words or drawings. */
  isMembersOnly?: true;
}

/** As much of that as the rules need. Without a version it is a new match. */
export type Deal = Pick<MatchSetup, "seats" | "options" | "seed"> & { rulesVersion?: number };

export function seatsAtStart({ seats }: Pick<Deal, "seats">): number {
  return seats.filter(({ isLate }) => !isLate).length;
}

export interface MatchRecord extends MatchSetup {
  format: number;
  id: string;
  status: MatchStatus;
  /** ISO 8601, in UTC. */
  startedAt: string;
  endedAt?: string;
  result?: Result;
  /** The match that a reset put in this one's place. */
  next?: string;
  /** A fault in its game has ended it. */
  isFaulty?: true;
  log: LogEntry[];
}

export type PublicRecord =
  | MatchRecord
  | Omit<MatchRecord, "secret" | "contributions" | "seed" | "log">;

/** The seed foretells every roll, so while play goes on it is kept back, with its makings and the log. */
export function publicRecord(record: MatchRecord): PublicRecord {
  const { secret: _secret, contributions: _added, seed: _seed, log: _log, ...open } = record;
  return record.status === "playing" ? open : record;
}
