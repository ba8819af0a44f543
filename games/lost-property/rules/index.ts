import { defineGame, firstsOf, parseText, placesOf } from "#kit/rules";
import { actionShape, type LostAction } from "./actions.ts";
import { parseAction } from "./parse-action.ts";
import { botAction } from "./bot.ts";
import type { LostEvent } from "./events.ts";
import { makePlayer, openOffice, type LostOptions, type Office } from "./office.ts";
import { phases } from "./phases.ts";
import en from "./prompts/en.ts";
import sv from "./prompts/sv.ts";
import { deal } from "./round.ts";
import { onShow, secret, subjects, view, type LostSecret, type LostView } from "./view.ts";
import { LONGEST_LABEL } from "./wording.ts";

export default defineGame<LostOptions, Office, LostView, LostAction, LostEvent, LostSecret>({
  box: { minAge: 7, minutes: 12, minPlayers: 3, maxPlayers: 30, rating: 90 },
  lengthOption: "rounds",
  optionRanges: {
    rounds: { kind: "count", min: 1, max: 4 },
    language: { kind: "choice", choices: ["en", "sv"] },
  },
  defaults: { rounds: 2, language: "en" },
  actionShape,
  setUp: openOffice,
  ...phases,
  parseAction,
  view,
  secret,
  prompts: {
    packs: { en, sv },
    parse: (typed) => parseText(typed, "prompt", LONGEST_LABEL),
    wanted: ({ phase, players }) => (phase === "dealing" ? players.length : 0),
    deal,
  },
  works: {
    madeBy(action) {
      if (action.kind === "label") return action.text;
      return action.kind === "draw" && action.strokes.length > 0 ? action.strokes : undefined;
    },
    onShow,
    subjects,
  },
  latecomers: {
    areLetIn: ({ phase }) => phase === "dealing",
    seat({ players }) {
      players.push(makePlayer());
      return [{ kind: "joined", seat: players.length - 1 }];
    },
  },
  result({ phase, players }) {
    if (phase !== "over") return undefined;
    const places = placesOf(players, (one, other) => one.score > other.score);
    const hasScored = players.some(({ score }) => score > 0);
    return { places, winners: hasScored ? firstsOf(places) : [] };
  },
  botAction,
});
