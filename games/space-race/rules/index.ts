import { defineGame, z } from "#kit/rules";
import { botAction } from "./bot.ts";
import { events, pace, type SpaceRaceEvent } from "./events.ts";
import { apply, due, isOneForAll, result, setUp, view } from "./rules.ts";
import type { Race, SpaceRaceAction, SpaceRaceOptions } from "./rules.ts";
import { SpaceRaceSchema, type SpaceRaceView } from "./schema.ts";
import { simulation } from "./simulation.ts";

export default defineGame<SpaceRaceOptions, Race, SpaceRaceView, SpaceRaceAction, SpaceRaceEvent>({
  box: { minAge: 5, minutes: 2, minPlayers: 2, maxPlayers: 6, rating: 75.5 },
  optionRanges: { fuel: { kind: "count", min: 5, max: 200 }, singleStep: { kind: "switch" } },
  defaults: { fuel: 60, singleStep: true },
  ViewSchema: SpaceRaceSchema,
  actionShape: z.strictObject({ kind: z.literal("roll") }),
  setUp,
  due,
  isOneForAll,
  apply,
  view,
  result,
  botAction,
  events,
  pace,
  simulation,
});
