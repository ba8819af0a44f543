import { defineGame } from "#kit/rules";
import { botAction, safeAction } from "./bot.ts";
import { events, pace, type BlackjackEvent } from "./events.ts";
import { optionRanges, resolveOptions, type BlackjackOptions } from "./options.ts";
import {
  actionShape,
  apply,
  due,
  result,
  RULES_VERSION,
  setUp,
  type BlackjackAction,
} from "./rules.ts";
import { BlackjackSchema, type BlackjackView } from "./schema.ts";
import { simulation } from "./simulation.ts";
import type { Table } from "./table.ts";
import { view } from "./view.ts";

export default defineGame<BlackjackOptions, Table, BlackjackView, BlackjackAction, BlackjackEvent>({
  rulesVersion: RULES_VERSION,
  box: { minAge: 18, minutes: 8, minPlayers: 1, maxPlayers: 7, rating: 82 },
  lengthOption: "rounds",
  optionRanges,
  resolveOptions,
  ViewSchema: BlackjackSchema,
  actionShape,
  setUp,
  due,
  apply,
  view,
  result,
  botAction,
  safeAction,
  events,
  pace,
  simulation,
});
