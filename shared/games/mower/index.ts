import { COMPETITORS, refuseBrand } from "../../championship/entries.ts";
import type { LiveGame } from "../contract.ts";
import { makeBot } from "./bot.ts";
import { BRAND_IDS } from "./brands.ts";
import { events, isMilestone, type MowerEvent } from "./events.ts";
import { optionRanges, resolveOptions, type MowerOptions } from "./options.ts";
import { result, setUp, step } from "./rules.ts";
import { MowerSchema, type MowerView } from "./schema.ts";
import { simulation } from "./simulation.ts";
import { view, type Match } from "./state.ts";

export const mower: LiveGame<MowerOptions, Match, MowerView, MowerEvent> = {
  kind: "live",
  rulesVersion: 1,
  box: {
    minAge: 7,
    minutes: 10,
    minPlayers: COMPETITORS.min,
    maxPlayers: COMPETITORS.max,
    rating: 85,
  },
  optionRanges,
  resolveOptions,
  pick: { option: "brands", choices: BRAND_IDS, refuse: refuseBrand },
  ViewSchema: MowerSchema,
  setUp,
  step,
  view,
  result,
  makeBot,
  events,
  isMilestone,
  simulation,
};
