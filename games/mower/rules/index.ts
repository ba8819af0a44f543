import { defineLiveGame } from "#kit/rules";
import { makeBot } from "./bot.ts";
import { BRAND_IDS, refuseBrand } from "./brands.ts";
import { events, isMilestone, type MowerEvent } from "./events.ts";
import { optionRanges, resolveOptions, type MowerOptions } from "./options.ts";
import { result, setUp, step } from "./rules.ts";
import { MowerSchema, type MowerView } from "./schema.ts";
import { simulation } from "./simulation.ts";
import { view, type Match } from "./state.ts";

export default defineLiveGame<MowerOptions, Match, MowerView, MowerEvent>({
  box: { minAge: 7, minutes: 5, minPlayers: 2, maxPlayers: 5, rating: 85 },
  lengthOption: "rounds",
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
});
