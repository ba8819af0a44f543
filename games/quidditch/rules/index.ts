import { defineLiveGame } from "#kit/rules";
import { makeBot } from "./bot.ts";
import { events, isMilestone, type QuidditchEvent } from "./events.ts";
import { forKnockOut, optionRanges, resolveOptions, type QuidditchOptions } from "./options.ts";
import { result, setUp, step } from "./rules.ts";
import { QuidditchSchema, type QuidditchView } from "./schema.ts";
import { simulation } from "./simulation.ts";
import type { Match } from "./state.ts";
import { view } from "./view.ts";

export default defineLiveGame<QuidditchOptions, Match, QuidditchView, QuidditchEvent>({
  box: { minAge: 7, minutes: 3, minPlayers: 2, maxPlayers: 2, rating: 90 },
  lengthOption: "lastLevel",
  optionRanges,
  resolveOptions,
  forKnockOut,
  ViewSchema: QuidditchSchema,
  setUp,
  step,
  view,
  result,
  makeBot,
  events,
  isMilestone,
  simulation,
});
