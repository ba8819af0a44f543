/** What `game-night dev` and its page tell each other. */
import type { OptionRanges, Options } from "../kit/options.ts";
import type { Membership, ScreenPass } from "../wire/protocol.ts";
import type { MatchStatus, SeatRecord } from "./record.ts";

/** What the programmer has asked for. Options are as they would be typed. */
export interface Setup {
  phones: number;
  bots: number;
  mode: string;
  options: Record<string, string>;
}

/** A place in the game's sources. Lines count from 1. */
export interface Place {
  /** From the game's folder. */
  file: string;
  line: number;
  /** That line and its neighbours. */
  excerpt: { line: number; code: string }[];
}

export interface Mistake {
  message: string;
  place?: Place;
}

/** A party that has been laid out for the page's frames, and what could be asked for instead. */
export interface TableReport {
  title: string;
  screen: ScreenPass;
  phones: Membership[];
  /** The game's `howToPlay` in each language, which the phones are spared. */
  lessons: string[];
  minPlayers: number;
  maxPlayers: number;
  hasBots: boolean;
  modes: string[];
  languages: string[];
  optionRanges: OptionRanges;
}

export interface LogLine {
  /** How many entries the log had with this one. */
  number: number;
  who: string;
  what: string;
  events: string[];
}

export interface MatchReport {
  id: string;
  status: MatchStatus;
  isPaused: boolean;
  seed: string;
  seats: SeatRecord[];
  options: Options;
  due: number[];
  /** How many each seat has made. */
  decisions: number[];
  eventCount: number;
  /** The latest. */
  log: LogLine[];
  state: unknown;
  view: unknown;
  /** By seat, if the game has any. */
  secrets?: unknown[];
}

/** How far the log held, in entries or in ticks. */
export interface Held {
  count: number;
  of: number;
  unit: "entries" | "ticks";
  why?: string;
}

export interface Report {
  gameId: string;
  mistakes: Mistake[];
  setup?: Setup;
  table?: TableReport;
  match?: MatchReport;
  held?: Held;
}

/** The bodies of the page's requests, by route. */
export interface Orders {
  /** Starts a new match. */
  deal: Partial<Setup>;
  rewind: { entries: number };
  pause: { on: boolean };
  /** A frame of the party with that code has thrown. */
  thrown: { code: string; message: string; stack: string };
}

export function sayHeld({ count, of, unit, why }: Held): string {
  return why
    ? `The log held for ${count} of ${of} ${unit}. ${why}`
    : `The log held: ${of} of ${of} ${unit}.`;
}
