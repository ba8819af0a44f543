import { defineGame, z } from "#kit/rules";
import { COMPETITORS, DEFAULT_ROUNDS, ROUNDS } from "./entries.ts";
import { parseAction } from "./parse-action.ts";
import { events, type ScoresEvent } from "./events.ts";
import { apply, due, result, setUp, view } from "./rules.ts";
import type { ScoresAction, ScoresOptions, ScoresState } from "./rules.ts";
import { ScoresSchema, type ScoreSheet } from "./schema.ts";

export default defineGame<ScoresOptions, ScoresState, ScoreSheet, ScoresAction, ScoresEvent>({
  isKeptByHost: true,
  box: {
    minAge: 7,
    minutes: 10,
    minPlayers: COMPETITORS.min,
    maxPlayers: COMPETITORS.max,
    rating: 71,
  },
  optionRanges: { rounds: ROUNDS },
  defaults: { rounds: DEFAULT_ROUNDS },
  ViewSchema: ScoresSchema,
  actionShape: z.union([
    z.strictObject({ kind: z.literal("enter"), name: z.string(), brand: z.string() }),
    z.strictObject({ kind: z.literal("withdraw"), name: z.string() }),
    z.strictObject({ kind: z.literal("reinstate"), name: z.string() }),
    z.strictObject({
      kind: z.literal("correct"),
      was: z.string(),
      name: z.string(),
      brand: z.string(),
    }),
    z.strictObject({ kind: z.literal("time"), name: z.string(), round: z.int(), time: z.string() }),
    z.strictObject({ kind: z.literal("close") }),
  ]),
  setUp,
  due,
  parseAction,
  apply,
  view,
  result,
  events,
});
