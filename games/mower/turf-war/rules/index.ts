import { defineLiveGame } from "#kit/rules";
import { makeBot } from "./bot.ts";
import { events, isMilestone, type TurfEvent } from "./events.ts";
import { optionRanges, resolveOptions, type TurfOptions } from "./options.ts";
import { result, setUp, step } from "./rules.ts";
import { TurfSchema, type TurfView } from "./schema.ts";
import { view, type Match } from "./state.ts";

export default defineLiveGame<TurfOptions, Match, TurfView, TurfEvent>({
  box: { minAge: 7, minutes: 5, minPlayers: 2, maxPlayers: 12, rating: 85 },
  lengthOption: "seconds",
  hasTeams: true,
  optionRanges,
  resolveOptions,
  ViewSchema: TurfSchema,
  setUp,
  step,
  view,
  result,
  makeBot,
  events,
  isMilestone,
});
