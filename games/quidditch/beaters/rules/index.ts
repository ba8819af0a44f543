import { defineLiveGame } from "#kit/rules";
import { optionRanges } from "../../rules/options.ts";
import { makeBot } from "./bot.ts";
import { events, isMilestone, type BeatersEvent } from "./events.ts";
import { resolveOptions, type BeatersOptions } from "./options.ts";
import { result, setUp, step } from "./rules.ts";
import { BeatersSchema, type BeatersView } from "./schema.ts";
import { view, type Match } from "./state.ts";

export default defineLiveGame<BeatersOptions, Match, BeatersView, BeatersEvent>({
  box: { minAge: 7, minutes: 6, minPlayers: 2, maxPlayers: 12, rating: 90 },
  lengthOption: "lastLevel",
  hasTeams: true,
  optionRanges,
  resolveOptions,
  ViewSchema: BeatersSchema,
  steerers: ({ steerers }) => steerers,
  setUp,
  step,
  view,
  result,
  makeBot,
  events,
  isMilestone,
});
