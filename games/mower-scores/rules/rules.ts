import {
  CODE_POINTS_PER_GRAPHEME,
  isBlank,
  isRefused,
  isSameName,
  NO_TIME,
  parseTime,
  range,
  refuse,
  resultOf,
  TEXT_LIMITS,
  tidy,
  type Refused,
  type Result,
  type Seat,
  type TextField,
} from "#kit/rules";
import { COMPETITORS, refuseEntry, type Entry } from "./entries.ts";
import type { ScoresEvent } from "./events.ts";
import type { ScoreSheet } from "./schema.ts";

export type ScoresOptions = { rounds: number };

/** A blank time rubs one out. In old logs, names and times are as they were typed. */
export type ScoresAction =
  | { kind: "enter"; name: string; brand: string }
  | { kind: "withdraw"; name: string }
  | { kind: "reinstate"; name: string }
  | { kind: "correct"; was: string; name: string; brand: string }
  | { kind: "time"; name: string; round: number; time: string }
  | { kind: "close" };

/** `number` counts the entries, and gives someone who is reinstated their old place in the list. */
type Competitor = ScoreSheet["competitors"][number] & { number: number };

export interface ScoresState extends ScoreSheet {
  competitors: Competitor[];
  /** The latest first. */
  withdrawn: Competitor[];
}

export function setUp(_seats: number, { rounds }: ScoresOptions): ScoresState {
  return { rounds, competitors: [], withdrawn: [], isClosed: false };
}

export function due({ isClosed }: ScoreSheet): Seat[] {
  return isClosed ? [] : [0];
}

export function apply(
  sheet: ScoresState,
  _seat: Seat,
  action: ScoresAction,
): ScoresEvent[] | Refused {
  if (action.kind === "enter") return enter(sheet, action);
  if (action.kind === "reinstate") return reinstate(sheet, action.name);
  if (action.kind === "correct") return correct(sheet, action);
  if (action.kind === "close") return close(sheet);

  const competitor = findCompetitor(sheet, action.name);
  if (!competitor) return refuse({ code: "already-gone" });
  const { name, times } = competitor;
  if (action.kind === "withdraw") {
    sheet.competitors = sheet.competitors.filter((other) => other !== competitor);
    sheet.withdrawn.unshift(competitor);
    return [{ kind: "withdrawn", name }];
  }

  const { round } = action;
  if (!(round - 1 in times)) {
    return refuse({ code: "not-in-range", field: "round", min: 1, max: sheet.rounds });
  }
  const ms = isBlank(action.time) ? NO_TIME : parseTime(action.time);
  if (isRefused(ms)) return ms;
  times[round - 1] = ms;
  return [{ kind: "timed", name, round, ms }];
}

/** Letter for letter if possible, since which letters read as one depends on the engine's Unicode. */
export function findCompetitor(
  { competitors }: ScoresState,
  wanted: string,
): Competitor | undefined {
  return (
    competitors.find(({ name }) => name === wanted) ??
    competitors.find(({ name }) => isSameName(name, wanted))
  );
}

export function findWithdrawn({ withdrawn }: ScoresState, wanted: string): Competitor | undefined {
  return withdrawn.find(({ name }) => isSameName(name, wanted));
}

/** Refuses only what no engine would accept. */
function readText(logged: string, field: TextField): string | Refused {
  const text = tidy(logged);
  if (text === "") return refuse({ code: "text-missing", field });
  const limit = TEXT_LIMITS[field];
  const canFit = Array.from(text).length <= limit * CODE_POINTS_PER_GRAPHEME;
  return canFit ? text : refuse({ code: "text-too-long", field, limit });
}

function parseEntry(typed: Entry, others: readonly Entry[]): Entry | Refused {
  const name = readText(typed.name, "competitor");
  if (isRefused(name)) return name;
  const brand = readText(typed.brand, "brand");
  if (isRefused(brand)) return brand;
  return refuseEntry(others, { name, brand }, Object.is) ?? { name, brand };
}

function enter(sheet: ScoresState, typed: Entry): ScoresEvent[] | Refused {
  const entry = parseEntry(typed, sheet.competitors);
  if (isRefused(entry)) return entry;
  const number = sheet.competitors.length + sheet.withdrawn.length;
  sheet.competitors.push({ ...entry, number, times: range(sheet.rounds).map(() => NO_TIME) });
  return [{ kind: "entered", ...entry }];
}

function reinstate(sheet: ScoresState, name: string): ScoresEvent[] | Refused {
  const competitor = findWithdrawn(sheet, name);
  if (!competitor) return refuse({ code: "already-gone" });
  const refused = refuseEntry(sheet.competitors, competitor, Object.is);
  if (refused) return refused;
  sheet.withdrawn = sheet.withdrawn.filter((other) => other !== competitor);
  sheet.competitors.push(competitor);
  sheet.competitors.sort((one, other) => one.number - other.number);
  return [{ kind: "reinstated", name: competitor.name }];
}

function correct(sheet: ScoresState, typed: Entry & { was: string }): ScoresEvent[] | Refused {
  const competitor = findCompetitor(sheet, typed.was);
  if (!competitor) return refuse({ code: "already-gone" });
  const others = sheet.competitors.filter((other) => other !== competitor);
  const entry = parseEntry(typed, others);
  if (isRefused(entry)) return entry;
  const was = competitor.name;
  Object.assign(competitor, entry);
  return [{ kind: "corrected", was, ...entry }];
}

function close(sheet: ScoreSheet): ScoresEvent[] | Refused {
  const refused = refuseClosing(sheet);
  if (refused) return refused;
  sheet.isClosed = true;
  return [{ kind: "closed" }];
}

export function refuseClosing({ competitors }: ScoreSheet): Refused | undefined {
  const { min } = COMPETITORS;
  if (competitors.length < min) return refuse({ code: "too-few-competitors", min });
  const count = competitors.flatMap(({ times }) => times).filter((ms) => ms === NO_TIME).length;
  return count > 0 ? refuse({ code: "times-missing", count }) : undefined;
}

export function view({ rounds, competitors, isClosed }: ScoreSheet): ScoreSheet {
  return {
    rounds,
    isClosed,
    competitors: competitors.map(({ name, brand, times }) => ({ name, brand, times: [...times] })),
  };
}

export function result({ isClosed, competitors }: ScoreSheet): Result | undefined {
  if (!isClosed) return undefined;
  return { ...resultOf(competitors), entrants: competitors.map(({ name }) => name) };
}
