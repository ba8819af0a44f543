import assert from "node:assert/strict";
import blackjack from "../../../games/blackjack/rules/index.ts";
import { parseOption } from "../../../shared/kit/options.ts";
import { optionsOf } from "../../../shared/party/board-games.ts";
import words from "../../../games/blackjack/text/en.ts";
import { tellHouseRules } from "../../../games/blackjack/text/tell.ts";
import { sentenceOf } from "../../support/outcomes.ts";
import { partyOf, run } from "../../support/party.ts";
import type { Chosen } from "./stacked.ts";

const RULES = "decks dealer deal ties payout double split surrender insurance".split(" ");
const PRESETS = [
  ["classic", 1, "stand-on-17", "american", "dealer", "1:1", false, false, false, false],
  ["friendly", 1, "hit-soft-17", "international", "player", "3:2", false, false, false, false],
  ["vegas", 6, "stand-on-17", "american", "push", "3:2", true, true, true, true],
  ["downtown", 6, "hit-soft-17", "american", "push", "3:2", true, true, false, true],
  ["european", 6, "stand-on-17", "international", "push", "3:2", true, true, false, true],
] as const;

const resolve = (chosen: Chosen) => blackjack.resolveOptions(chosen);
const read = (key: string, typed: string) => parseOption(blackjack.optionRanges, key, typed);
const tell = (chosen: Chosen) => tellHouseRules(words, resolve(chosen));

function afterSetting(...pairs: [string, string][]) {
  let party = run(partyOf("Ada"), "Ada", "pick-game", { gameId: "blackjack" });
  for (const [key, value] of pairs) party = run(party, "Ada", "set-option", { key, value });
  return optionsOf(party, "blackjack");
}

describe("Blackjack's options", () => {
  for (const [preset, ...values] of PRESETS) {
    it(`set every house rule for the preset ${preset}`, () => {
      const rules = Object.fromEntries(RULES.map((rule, at) => [rule, values[at]]));
      assert.deepEqual(resolve({ preset }), { preset, rounds: 10, hint: true, ...rules });
    });
  }

  it("default to vegas", () => {
    assert.deepEqual(resolve({}), resolve({ preset: "vegas" }));
  });

  it("take 1 to 50 rounds and 1 to 8 decks", () => {
    for (const [key, max] of Object.entries({ rounds: 50, decks: 8 })) {
      assert.deepEqual([read(key, "1"), read(key, `${max}`)], [1, max]);
      for (const typed of ["0", `${max + 1}`]) {
        assert.match(sentenceOf(read(key, typed)), new RegExp(`1 to ${max}`));
      }
    }
  });

  it("let the host override one rule of a preset", () => {
    assert.deepEqual(afterSetting(["preset", "classic"], ["payout", "6:5"]), {
      ...resolve({ preset: "classic" }),
      payout: "6:5",
    });
  });

  it("drop the overrides when the host picks a preset, but not the rounds or the hint", () => {
    const options = afterSetting(
      ["decks", "2"],
      ["split", "off"],
      ["rounds", "3"],
      ["hint", "off"],
      ["preset", "european"],
    );
    assert.deepEqual(options, { ...resolve({ preset: "european" }), rounds: 3, hint: false });
  });
});

describe("Blackjack's house rules in sentences", () => {
  it("spell out vegas", () => {
    assert.deepEqual(tell({}), [
      "Blackjack pays 3 to 2.",
      "The dealer stands on all 17s.",
      "A tie returns the bet.",
      "Insurance pays 2 to 1.",
      "You may double, split or surrender.",
      "The dealer checks for blackjack first.",
      "6 decks.",
    ]);
  });

  const changes: [Chosen, ...string[]][] = [
    [{ decks: 1 }, "One deck."],
    [{ dealer: "hit-soft-17" }, "The dealer hits a soft 17."],
    [{ deal: "international" }, "The dealer's second card comes last."],
    [{ ties: "dealer" }, "The dealer wins ties."],
    [{ ties: "player" }, "Players win ties."],
    [{ payout: "6:5" }, "Blackjack pays 6 to 5."],
    [{ payout: "1:1" }, "Blackjack pays 1 to 1."],
    [{ insurance: false }, "No insurance."],
    [{ split: false }, "You may double or surrender.", "You may not split."],
    [{ double: false, split: false, surrender: false }, "You may not double, split or surrender."],
  ];
  for (const [chosen, ...sentences] of changes) {
    it(`follow the values and not the preset: ${sentences.join(" ")}`, () => {
      assert.deepEqual(
        tell(chosen).filter((sentence) => !tell({}).includes(sentence)),
        sentences,
      );
    });
  }
});
