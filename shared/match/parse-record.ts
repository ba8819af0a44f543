import * as z from "zod/mini";
import type { AnyGame, Catalog } from "../kit/contract.ts";
import { couldBeChosen } from "../kit/options.ts";
import { TICKS_PER_SECOND } from "../kit/live/input.ts";
import { isRefused } from "../refusal.ts";
import { seatsAtStart, type LiveEntry, type MatchRecord } from "./record.ts";
import { rulesFor } from "./rules-for.ts";

/** A live match may last this many times the minutes on its game's box, and always an hour. */
const LONGEST_OVERRUN = 6;
const HOUR = 60;

/** Why a text cannot be checked. None of it is free text from the record, so it is safe to print. */
export type Flaw =
  | { code: "not-json" }
  | { code: "still-playing" }
  | { code: "unavailable"; format: number; game: string; rulesVersion: number }
  | { code: "wrong-field"; field: string }
  | { code: "wrong-seats"; min: number; max: number }
  | { code: "wrong-option"; key: string }
  | { code: "too-long"; minutes: number };

export type ParsedRecord = { record: MatchRecord; game: AnyGame } | { flaw: Flaw };

/** A seed, or one of its makings. */
export const SeedShape = z.string().check(z.regex(/^[0-9a-f]{64}$/));

/** What every format has. It is read first, since another format may differ in all the rest. */
const Stamp = z.object({
  format: z.int(),
  game: z.string().check(z.regex(/^[\w@./-]{1,64}$/)),
  rulesVersion: z.int(),
});

/** Only as much as it takes to begin. What is wrong inside the log fails a check. */
const Ended = z.object({
  status: z.literal(["finished", "abandoned"]),
  seats: z.array(z.object({})),
  options: z.object({}),
  secret: SeedShape,
  commitment: SeedShape,
  contributions: z.array(z.string()),
  seed: SeedShape,
  result: z.optional(
    z.object({
      places: z.array(z.int()),
      winners: z.array(z.int()),
      entrants: z.optional(z.array(z.string())),
    }),
  ),
  log: z.array(z.object({})),
});

/** Reads a record that anybody may have written, and finds its rules. */
export function parseRecord(json: string, catalog: Catalog): ParsedRecord {
  let record: MatchRecord;
  try {
    record = JSON.parse(json) as MatchRecord;
  } catch {
    return { flaw: { code: "not-json" } };
  }
  const stamp = Stamp.safeParse(record);
  if (!stamp.success) return { flaw: wrongField(stamp.error) };
  const game = rulesFor(record, catalog.get(record.game));
  if (isRefused(game)) return { flaw: { code: "unavailable", ...stamp.data } };
  if (record.status === "playing") return { flaw: { code: "still-playing" } };

  const { error } = Ended.safeParse(record);
  const flaw = error ? wrongField(error) : beyondGame(game, record);
  return flaw ? { flaw } : { record, game };
}

function wrongField({ issues: [first] }: z.core.$ZodError): Flaw {
  return { code: "wrong-field", field: first?.path.join(".") || "content" };
}

function beyondGame(game: AnyGame, { seats, options, log }: MatchRecord): Flaw | undefined {
  const { box, optionRanges } = game;
  const [min, max] = game.isKeptByHost ? [1, 1] : [box.minPlayers, box.maxPlayers];
  if (seatsAtStart({ seats }) < min || seats.length > max) return { code: "wrong-seats", min, max };

  // An option may be missing, as it is from a record that is older than the option.
  const key = Object.keys(optionRanges).find(
    (it) => Object.hasOwn(options, it) && !couldBeChosen(optionRanges, it, options[it]),
  );
  if (key !== undefined) return { code: "wrong-option", key };

  const minutes = Math.max(HOUR, box.minutes * LONGEST_OVERRUN);
  const end = game.kind === "live" ? (log.at(-1) as LiveEntry | undefined)?.tick : 0;
  const isTooLong = typeof end === "number" && end > minutes * 60 * TICKS_PER_SECOND;
  return isTooLong ? { code: "too-long", minutes } : undefined;
}
