/** What can be told of a game before anybody plays it. Each fault completes "It cannot be loaded: …". */
import { Metadata } from "@colyseus/schema";
import type { AnyGame, SchemaClass } from "../kit/contract.ts";
import { couldBeChosen } from "../kit/options.ts";
import { Random, seedFromText } from "../kit/random.ts";
import { AGES, MAX_SEATS, MINUTES } from "../limits.ts";

const NEEDED = {
  turn: ["setUp", "due", "apply", "result", "actionShape"],
  live: ["setUp", "step", "view", "result", "ViewSchema"],
};

/** The first of each pair is no use without the second. */
const COMPANIONS = [
  ["phase", "timeUp"],
  ["ballot", "applyVotes"],
  ["ballot", "phase"],
] as const;

const COLLECTIONS = ["array", "map", "set", "collection", "stream"];

const BOX_RANGES = {
  minAge: AGES,
  minutes: MINUTES,
  minPlayers: { min: 1, max: MAX_SEATS },
  maxPlayers: { min: 1, max: MAX_SEATS },
};

export function faultIn(exported: unknown): string | undefined {
  const game = exported as AnyGame | undefined;
  if (game?.kind !== "turn" && game?.kind !== "live") {
    return "its rules must export what defineGame or defineLiveGame gives, as their default";
  }
  const missing = NEEDED[game.kind].find((part) => !Reflect.get(game, part));
  if (missing) return `its rules have no ${missing}`;
  return faultInParts(game) ?? faultInNumbers(game) ?? faultInOptions(game) ?? faultInView(game);
}

function faultInParts(game: AnyGame): string | undefined {
  if (game.kind === "turn" && typeof game.actionShape.safeParse !== "function") {
    return "its actionShape must be made with z";
  }
  const alone = COMPANIONS.find(([part, other]) => part in game && !(other in game));
  if (alone) return `its rules have a ${alone[0]} but no ${alone[1]}`;
  const odd = NEEDED[game.kind].find(
    (part) => part !== "actionShape" && typeof Reflect.get(game, part) !== "function",
  );
  return odd && `its ${odd} must be a function`;
}

function faultInNumbers({ box, rulesVersion }: AnyGame): string | undefined {
  if (!Number.isInteger(rulesVersion) || rulesVersion < 1) {
    return "its rulesVersion must be a whole number from 1";
  }
  for (const [field, { min, max }] of Object.entries(BOX_RANGES)) {
    const value = box[field as keyof typeof BOX_RANGES];
    if (!Number.isInteger(value) || value < min || value > max) {
      return `its box.${field} must be a whole number from ${min} to ${max}`;
    }
  }
  return box.minPlayers > box.maxPlayers ? "its box.minPlayers is above its maxPlayers" : undefined;
}

function faultInOptions(game: AnyGame): string | undefined {
  const [ranges, defaults] = [game.optionRanges, game.resolveOptions({})];
  if ("mode" in ranges) return "its option mode is the host's: make each mode a folder";
  if (game.lengthOption !== undefined && ranges[game.lengthOption]?.kind !== "count") {
    return "its lengthOption must name an option that is a count";
  }
  const key = Object.keys(ranges).find((it) => !couldBeChosen(ranges, it, defaults[it]));
  return key && `its option ${key} needs a default that is within its range`;
}

function faultInView(game: AnyGame): string | undefined {
  if (game.ViewSchema) {
    const fields = Object.keys(Metadata.getFields(game.ViewSchema) as object);
    const isSteerable = fields.includes("tick") && fields.includes("crafts");
    if (game.kind === "live" && !isSteerable) return "its ViewSchema needs a tick and crafts";
    if (game.kind === "live" && "steerers" in game !== fields.includes("steerers")) {
      return "its rules and its ViewSchema must both have steerers, or neither";
    }
    return faultInSchema(game.ViewSchema, "view", new Set());
  }
  const random = new Random(seedFromText("trial"));
  const state = game.setUp(game.box.minPlayers, game.resolveOptions({}), random);
  const view: unknown = game.view(state);
  return view instanceof Object ? faultInJson(view, "view") : "its view must be an object";
}

/** The mirror copies primitives, schemas, and arrays of either. */
function faultInSchema(Schema: SchemaClass, path: string, seen: Set<unknown>): string | undefined {
  if (seen.has(Schema)) return undefined;
  seen.add(Schema);
  for (const [name, type] of Object.entries(Metadata.getFields(Schema) as object)) {
    const inner: unknown = (type as { array?: unknown }).array ?? type;
    const collection = COLLECTIONS.find((it) => Object.hasOwn(inner as object, it));
    if (collection) {
      return `its ${path}.${name} is a t.${collection}, and a schema here takes only t.array`;
    }
    const fault =
      typeof inner === "function" && faultInSchema(inner as SchemaClass, `${path}.${name}`, seen);
    if (fault) return fault;
  }
  return undefined;
}

function faultInJson(value: unknown, path: string): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : lost(path, `${value}`);
  if (typeof value === "bigint" || typeof value === "function")
    return lost(path, `a ${typeof value}`);
  if (typeof value !== "object" || value === null) return undefined;
  const kind = (value.constructor as { name: string } | undefined)?.name ?? "Object";
  if (kind !== "Object" && kind !== "Array") return lost(path, `a ${kind}`);
  return Object.entries(value)
    .map(([key, item]) => faultInJson(item, `${path}.${key}`))
    .find(Boolean);
}

function lost(path: string, what: string): string {
  return `its ${path} is ${what}, which JSON cannot hold`;
}
