import assert from "node:assert/strict";
import { itemAt } from "#kit/rules";
import { PLAIN_LABELS } from "../../../games/lost-property/rules/bot.ts";
import { inTagStyle, isSameLabel } from "../../../games/lost-property/rules/wording.ts";
import { game, Table } from "./table.ts";

function labelling(truth: string, seats = 4) {
  const table = new Table(seats).deal(() => truth).draw();
  const writer = itemAt(table.match.due, 0);
  const write = (text: string, more = {}) => table.try(writer, { kind: "label", text, ...more });
  return { table, writer, write };
}

describe("A label in Lost Property", () => {
  const AS_TYPED = {
    "the queen bee’s pyjamas": [
      "The Queen Bee's Pyjamas!",
      "queen bees pyjamas",
      "  a  queenbee`s pyjamas. ",
      "“queen-bee’s pyjamas”",
      "queen\u200B bee’s pyjamas",
    ],
    "en gås på café": ["GÅS PÅ CAFÉ", "en gas pa ett cafe"],
  };
  for (const [truth, spellings] of Object.entries(AS_TYPED)) {
    it(`is refused if it is “${truth}” however typed, and the writer tries again`, () => {
      const { write } = labelling(truth);
      for (const typed of spellings) assert.equal(write(typed), "label-is-true", typed);
      assert.equal(write(`not ${truth}`), undefined);
    });
  }

  it("is told from another by a letter, or by an emoji", () => {
    assert.ok(!isSameLabel("a cat", "a cot") && !isSameLabel("🐱", "🐶"));
    assert.ok(!isSameLabel("the", "???") && !isSameLabel("ant", "t"));
  });

  it("has 60 characters at most, and is not blank", () => {
    const { write } = labelling("a hat");
    assert.match(`${write("x".repeat(61))} ${write("  ")}`, /long.* .*(empty|blank|missing)/);
    assert.equal(write("👩‍🚀".repeat(60)), undefined);
  });

  it("is merged with its equal, which neither writer can pick and both score for", () => {
    const { table } = labelling("a hat");
    const [first = 0, second = 0, third = 0] = table.label("A red fox!", "red  FOX", "a bus");
    assert.deepEqual(table.labels.toSorted(), ["A red fox!", "a bus", "a hat"]);
    const choice = table.labels.indexOf("A red fox!");
    for (const seat of [first, second])
      assert.equal(table.try(seat, { kind: "guess", choice }), "own-choice");
    table.pick(third, "A red fox!");
    const { scores } = table.playUntil("truth").view;
    assert.deepEqual([scores[first], scores[second], scores[third]], [500, 500, 0]);
  });

  it("is swapped for another if a bot has hit on the truth, and is marked as a bot's", () => {
    const truth = itemAt(PLAIN_LABELS.en, 0);
    const { table, writer, write } = labelling(truth, 3);
    assert.equal(write(truth, { isBot: true }), undefined);
    const [other = 0] = table.label();
    table.pick(other, itemAt(PLAIN_LABELS.en, 1));
    assert.deepEqual(table.playUntil("lie").view.verdict?.makers, [{ seat: writer, isBot: true }]);
  });

  it("loses the article, quotes and full stop that would tell it from the pack's", () => {
    const typed = ["A red fox.", "“the red fox”!", "en red fox…", "red fox"];
    assert.deepEqual(new Set(typed.map(inTagStyle)), new Set(["red fox"]));
    assert.deepEqual(["anteater", "!!!"].map(inTagStyle), ["anteater", "!!!"]);
  });
});

describe("Lost Property's prompts", () => {
  const { prompts } = game;
  for (const language of ["en", "sv"]) {
    const pack = prompts?.packs[language] ?? [];

    it(`are at least 200 in ${language}, no two alike, and each would do as a label`, () => {
      assert.ok(pack.length >= 200, `${pack.length}`);
      const twins = pack.filter((it, at) => pack.findIndex((other) => isSameLabel(it, other)) < at);
      assert.deepEqual(twins, []);
      for (const prompt of pack) assert.equal(prompts?.parse(prompt), prompt);
    });
  }
});
