/** What each function of a game must give. Those that a live tick calls are checked by hand, for speed. */
import * as z from "zod/mini";
import type { Result } from "../../shared/kit/contract.ts";
import { isRefused } from "../../shared/refusal.ts";

export interface Promised {
  /** Completes "where it must give". */
  what: string;
  /** `seats` is the match's number of them, if the function was handed a state. */
  holds: (value: unknown, seats: number) => boolean;
}

/** A place is a byte on the wire. */
const LAST_PLACE = 255;

const count = z.int().check(z.minimum(0));
const Work = z.union([
  z.string(),
  z.array(z.object({ colour: count, width: count, points: z.array(z.number()) })),
]);
const ResultShape = z.object({
  places: z.array(count),
  winners: z.array(count),
  entrants: z.optional(z.array(z.string())),
});
const Mark = { who: count, figure: z.number() };
const Claim = z.object({ ...Mark, place: count, isShared: z.boolean(), strength: z.number() });
const Feat = z.object({
  ...Mark,
  kind: z.string(),
  course: z.optional(z.string()),
  from: z.number(),
  to: z.number(),
});
const BestWork = z.object({ kind: z.string(), figure: z.number(), makers: z.array(count) });

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const isEvent = (value: unknown): boolean => isObject(value) && typeof value.kind === "string";
const areEvents = (value: unknown): boolean => Array.isArray(value) && value.every(isEvent);
const isText = (value: unknown): boolean => typeof value === "string";

function isJson(value: unknown): boolean {
  try {
    return JSON.stringify(value) !== undefined;
  } catch {
    return false;
  }
}

function areSeats(value: unknown, seats: number): boolean {
  const isSeat = (it: number): boolean => Number.isInteger(it) && it >= 0 && it < seats;
  return Array.isArray(value) && value.every(isSeat);
}

function isResult(value: unknown, seats: number): boolean {
  if (!isJson(value) || !ResultShape.safeParse(value).success) return false;
  const { places, winners, entrants } = value as Result;
  return (
    places.length === (entrants?.length ?? seats) &&
    (entrants !== undefined || places.every((place) => place <= LAST_PLACE)) &&
    areSeats(winners, places.length) &&
    new Set(winners).size === winners.length
  );
}

function shaped(what: string, shape: z.ZodMiniType): Promised {
  return { what, holds: (value) => shape.safeParse(value).success };
}

function orRefusal(what: string, holds: (value: unknown) => boolean): Promised {
  return {
    what: `${what}, or a refusal`,
    holds: (it) => (isRefused(it) ? isText(it.refusal?.code) && isJson(it) : holds(it)),
  };
}

const ANYTHING: Promised = { what: "a plain value", holds: () => true };
const OBJECT: Promised = { what: "an object", holds: isObject };
const EVENTS: Promised = { what: "a list of events, each with a kind", holds: areEvents };
const SEATS: Promised = { what: "a list of the match's seats", holds: areSeats };
const OPTIONS: Promised = { what: "options", holds: (it) => isObject(it) && isJson(it) };
const WORKS = shaped("a list of words and drawings", z.array(Work));

/** By the function's path in a game. `makeBot()` is the pilot that `makeBot` gives. */
export const PROMISES = {
  resolveOptions: OPTIONS,
  forKnockOut: OPTIONS,
  "pick.refuse": orRefusal("nothing", (it) => !it),
  "prompts.parse": orRefusal("text", isText),

  setUp: OBJECT,
  view: OBJECT,
  result: {
    what: "nothing, or a place for each seat and winners who are seats",
    holds: (it, seats) => !it || isResult(it, seats),
  },
  "events.pack": { what: "text", holds: isText },
  "events.unpack": OBJECT,

  "actionShape.safeParse": OBJECT,
  due: SEATS,
  isOneForAll: ANYTHING,
  parseAction: orRefusal("an action", isJson),
  apply: orRefusal(EVENTS.what, areEvents),
  secret: { what: "nothing, or what JSON can hold", holds: (it) => it === undefined || isJson(it) },
  phase: shaped(
    "undefined, or a key and seconds",
    z.optional(z.object({ key: z.number(), seconds: z.number().check(z.minimum(0)) })),
  ),
  timeUp: EVENTS,
  ballot: shaped(
    "undefined, or a key and a number of choices",
    z.optional(z.object({ key: z.number(), choices: count })),
  ),
  mayVote: ANYTHING,
  applyVotes: EVENTS,
  "prompts.wanted": shaped("a whole number", count),
  "prompts.deal": EVENTS,
  "works.madeBy": shaped("undefined, words or a drawing", z.optional(Work)),
  "works.onShow": WORKS,
  "works.subjects": WORKS,
  "latecomers.areLetIn": ANYTHING,
  "latecomers.seat": EVENTS,
  botAction: ANYTHING,
  safeAction: ANYTHING,
  pace: { what: "a number of ms", holds: Number.isFinite },

  step: EVENTS,
  steerers: SEATS,
  isMilestone: ANYTHING,
  makeBot: { what: "a function", holds: (it) => typeof it === "function" },
  "makeBot()": { what: "an input", holds: isObject },

  "awards.claims": shaped("claims by award", z.record(z.string(), z.array(Claim))),
  "awards.bestWorks": shaped("a list of best works", z.array(BestWork)),
  "awards.feats": shaped("a list of feats", z.array(Feat)),
  "awards.reword": shaped("a list of words", z.array(z.string())),
} satisfies Record<string, Promised>;

export type FunctionPath = keyof typeof PROMISES;
