import assert from "node:assert/strict";
import { makeEventCodec, NO_INPUT, refuse, schema, t } from "#kit/rules";
import type { AnyGame } from "../../../shared/kit/contract.ts";
import { RULES_IDS, gameById, sentencesOf } from "../../support/catalog.ts";
import { conformanceOf, type SentencesByLanguage } from "../../../testing/conformance.ts";
import { counting, COUNTING_WORDS as en, sprint, type Count } from "../../support/small-games.ts";
import whispers from "../../support/whispers/rules.ts";

for (const id of RULES_IDS) {
  describe(`Like every game, ${id}`, () => {
    for (const [name, check] of Object.entries(conformanceOf(gameById(id), sentencesOf(id)))) {
      it(name, check);
    }
  });
}

const botAction = () => ({ add: 1 });
const sound = counting({ botAction });
const after = (spoil: (count: Count) => unknown) =>
  counting({
    apply(count, ...rest) {
      const outcome = sound.apply(count, ...rest);
      if (Array.isArray(outcome)) spoil(count);
      return outcome;
    },
  });
let calls = 0;

const BROKEN: Record<string, [game: AnyGame, complaint: RegExp, words?: SentencesByLanguage]> = {
  "no server would load": [
    counting({ box: { maxPlayers: 99 } }),
    /not load it: its box.maxPlayers/,
  ],
  "remembers something outside its state": [
    after((count) => Object.assign(count, { calls: calls++ })),
    /the replay differs at 1/,
  ],
  "uses Math.random": [after(() => Math.random()), /random/],
  "changes its state and then refuses": [
    counting({ apply: (count) => (count.total--, refuse({ code: "illegal-action" })) }),
    /as illegal-action changed the state/,
  ],
  "rolls a die and then refuses": [
    counting({ apply: (...given) => (given[3].below(6), sound.apply(...given)) }),
    /as too-bold changed the state or drew on its luck/,
  ],
  "changes its state in parseAction": [
    counting({ parseAction: (count) => (count.goal++, refuse({ code: "illegal-action" })) }),
    /changed the state/,
  ],
  "refuses its own bot": [counting({ botAction: () => ({ add: 3 }) }), /was refused {"add":3}/],
  "refuses its own timer": [
    counting({ botAction, safeAction: () => ({ add: 0 }), defaults: { goal: 99 } }),
    /was refused {"add":0}/,
  ],
  "never ends at a full table": [
    counting({ botAction, result: (count) => (count.seats < 8 ? sound.result(count) : undefined) }),
    /bots at a table of 8, the match did not end/,
  ],
  "has live bots that stand still": [
    {
      ...sprint,
      box: { ...sprint.box, minPlayers: 1, maxPlayers: 1 },
      makeBot: () => () => NO_INPUT,
    },
    /did not end/,
  ],
  "gets a Set into its view in mid-match": [
    after((count) => Object.assign(count, { seen: new Set([1]) })),
    /view.seen was sent as Set/,
  ],
  "outgrows a field of its schema": [
    counting({
      ViewSchema: schema({ total: t.uint8() }, "Narrow"),
      view: ({ total }) => ({ total: total * 100 }),
    }),
    /view.total was sent as [3-6]00/,
  ],
  "leaves a field out of its codec": [
    counting({ events: makeEventCodec({ added: [] }) }),
    /added.add was sent as [12], and arrived as undefined/,
  ],
  "has no words for a refusal": [
    sound,
    /en lacks refusals.too-bold/,
    { en: { ...en, refusals: {} } },
  ],
  "has no words for an option": [sound, /en lacks options.goal/, { en: { ...en, options: {} } }],
  "has no words for a choice": [
    { ...sound, optionRanges: { goal: { kind: "choice", choices: ["far"] } } },
    /en lacks options.goal.choices.far/,
  ],
  "has no words for a figure": [
    counting({
      simulation: {
        unit: "matches",
        defaultCount: 1,
        run: () => ({ figures: { turns: 3 }, histogram: [] }),
      },
    }),
    /en lacks figures.turns, histogram/,
  ],
  "lacks in Swedish what it has in English": [
    sound,
    /sv lacks .cheer: string/,
    { en: Object.assign({ cheer: "Hooray" }, en), sv: en },
  ],
};

function complaintsOf(game: AnyGame, words: SentencesByLanguage = { en }): string[] {
  return Object.values(conformanceOf(game, words)).flatMap((check) => {
    try {
      check();
      return [];
    } catch (error) {
      return [String(error)];
    }
  });
}

describe("The conformance checks", () => {
  it("pass a small game, of turns or live, with a bot or without", () => {
    for (const game of [sound, counting(), sprint, whispers])
      assert.deepEqual(complaintsOf(game), []);
  });

  for (const [fault, [game, complaint, words]] of Object.entries(BROKEN)) {
    it(`fail a game that ${fault}`, () => {
      assert.match(complaintsOf(game, words).join("\n"), complaint);
    });
  }
});
