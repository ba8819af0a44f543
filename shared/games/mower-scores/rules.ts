import { COMPETITORS, refuseEntry } from "../../championship/entries.ts";
import { NO_TIME, resultOf } from "../../championship/standings.ts";
import { range } from "../../lists.ts";
import { isRefused, refuse, type Refused } from "../../refusal.ts";
import { parseTime } from "../../typed/numbers.ts";
import { isBlank, isSameName, parseText } from "../../typed/text.ts";
import type { Result, Seat } from "../contract.ts";
import type { ScoresEvent } from "./events.ts";
import type { ScoreSheet } from "./schema.ts";

export type ScoresOptions = { rounds: number };

/** Names and times come as they were typed. A blank time rubs one out. */
export type ScoresAction =
  | { kind: "enter"; name: string; brand: string }
  | { kind: "withdraw"; name: string }
  | { kind: "time"; name: string; round: number; time: string }
  | { kind: "close" };

export function setUp(_seats: number, { rounds }: ScoresOptions): ScoreSheet {
  return { rounds, competitors: [], isClosed: false };
}

export function due({ isClosed }: ScoreSheet): Seat[] {
  return isClosed ? [] : [0];
}

export function apply(
  sheet: ScoreSheet,
  _seat: Seat,
  action: ScoresAction,
): ScoresEvent[] | Refused {
  if (action.kind === "enter") return enter(sheet, action);
  if (action.kind === "close") return close(sheet);

  const competitor = sheet.competitors.find(({ name }) => isSameName(name, action.name));
  if (!competitor) return refuse({ code: "already-gone" });
  const { name, times } = competitor;
  if (action.kind === "withdraw") {
    sheet.competitors = sheet.competitors.filter((other) => other !== competitor);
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

function enter(sheet: ScoreSheet, typed: { name: string; brand: string }): ScoresEvent[] | Refused {
  const name = parseText(typed.name, "competitor");
  if (isRefused(name)) return name;
  const brand = parseText(typed.brand, "brand");
  if (isRefused(brand)) return brand;
  const refused = refuseEntry(sheet.competitors, { name, brand });
  if (refused) return refused;
  sheet.competitors.push({ name, brand, times: range(sheet.rounds).map(() => NO_TIME) });
  return [{ kind: "entered", name, brand }];
}

function close(sheet: ScoreSheet): ScoresEvent[] | Refused {
  const { min } = COMPETITORS;
  if (sheet.competitors.length < min) return refuse({ code: "too-few-competitors", min });
  const count = sheet.competitors
    .flatMap(({ times }) => times)
    .filter((ms) => ms === NO_TIME).length;
  if (count > 0) return refuse({ code: "times-missing", count });
  sheet.isClosed = true;
  return [{ kind: "closed" }];
}

export function view({ rounds, competitors, isClosed }: ScoreSheet): ScoreSheet {
  return {
    rounds,
    isClosed,
    competitors: competitors.map((it) => ({ ...it, times: [...it.times] })),
  };
}

export function result({ isClosed, competitors }: ScoreSheet): Result | undefined {
  if (!isClosed) return undefined;
  return { ...resultOf(competitors), entrants: competitors.map(({ name }) => name) };
}
