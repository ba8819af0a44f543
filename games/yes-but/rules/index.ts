import { defineGame, parseText } from "#kit/rules";
import { botAction } from "./bot.ts";
import { events, type YesButEvent } from "./events.ts";
import { latecomers, phases, startRound } from "./phases.ts";
import en from "./prompts/en.ts";
import sv from "./prompts/sv.ts";
import { ActionShape, LANGUAGES, result, setUp } from "./show.ts";
import type { Action, Show, YesButOptions } from "./show.ts";
import { mayVote, secret, view, works, type Secret, type ShowView } from "./view.ts";
import { parseAction, offersFor } from "./writing.ts";

export default defineGame<YesButOptions, Show, ShowView, Action, YesButEvent, Secret>({
  box: { minAge: 10, minutes: 8, minPlayers: 3, maxPlayers: 30, rating: 88 },
  lengthOption: "rounds",
  optionRanges: {
    rounds: { kind: "count", min: 1, max: 6 },
    language: { kind: "choice", choices: LANGUAGES },
  },
  defaults: { rounds: 3, language: "en" },
  actionShape: ActionShape,
  setUp,
  ...phases,
  parseAction,
  view,
  secret,
  mayVote,
  result,
  prompts: {
    packs: { en, sv },
    parse: (typed) => parseText(typed, "prompt"),
    wanted: ({ phase, points }) => (phase === "deal" ? offersFor(points.length) : 0),
    deal: startRound,
  },
  works,
  latecomers,
  botAction,
  events,
});
