import assert from "node:assert/strict";
import fc from "fast-check";
import { isRefused } from "../../../shared/refusal.ts";
import { en } from "../../../shared/text/en/index.ts";
import { isSameName, parseText } from "../../../shared/typed/text.ts";
import { accepted, refusalOf, sentenceOf } from "../../support/outcomes.ts";
import { SEEDED } from "../seeded.ts";

const FAMILY = "👨‍👩‍👧‍👦";
const ARABIC = "ليلى";

describe("Typed text", () => {
  for (const [field, limit] of [
    ["name", 24],
    ["theme", 60],
    ["snack", 60],
    ["message", 300],
  ] as const) {
    it(`as a ${field} may be ${limit} graphemes, and one more is refused with that limit`, () => {
      for (const grapheme of ["x", FAMILY, "🇸🇪"]) {
        assert.equal(parseText(grapheme.repeat(limit), field), grapheme.repeat(limit));
        const longer = parseText(grapheme.repeat(limit + 1), field);
        assert.deepEqual(refusalOf(longer), { code: "text-too-long", field, limit });
        assert.ok(sentenceOf(longer).includes(` ${limit} `));
      }
    });
  }

  it("may have 16 code points in a grapheme, but not 17", () => {
    const densest = `x${"\u0301".repeat(15)}`;
    assert.equal(parseText(densest, "name"), densest);
    assert.match(sentenceOf(parseText(`${densest}\u0301`, "name")), /\b16\b/);
  });

  it("is refused when there is nothing to see", () => {
    for (const typed of [
      "",
      " \t\n",
      "\u200B\u200D",
      "\u3164",
      "\u2800",
      "\u202E",
      "\uFEFF",
      "\u0301",
    ]) {
      assert.deepEqual(refusalOf(parseText(typed, "name")), {
        code: "text-missing",
        field: "name",
      });
    }
  });

  it("is trimmed and put on one line before it is counted", () => {
    assert.equal(parseText(`  Ada \r\n Lovelace${" ".repeat(30)}`, "name"), "Ada Lovelace");
  });

  for (const typed of [
    ARABIC,
    "李小龙",
    FAMILY,
    "❤️",
    "<img src=x onerror=alert(1)>",
    "__proto__",
    "=1+1",
  ]) {
    it(`keeps ${typed} as it is`, () => assert.equal(parseText(typed, "snack"), typed));
  }

  it("shows a terminal escape in place of passing it on", () => {
    assert.equal(parseText("\u001B[2JAda", "name"), "␛[2JAda");
  });

  it("cannot override the direction of what follows", () => {
    assert.equal(parseText("\u202EAda\u2069", "name"), "Ada");
  });

  it("is fenced in within a sentence when it runs right to left", () => {
    assert.ok(en.lobby.winners([ARABIC, "Ada"]).includes(`\u2068${ARABIC}\u2069 and Ada`));
  });

  it("never holds a control character or half an emoji, and is stable once accepted", () => {
    const awkward = fc.constantFrom(
      "\u001B",
      "\u009B",
      "\u007F",
      "\0",
      "\uD83D",
      "\u202E",
      "\u200B",
      "\u0308",
      "e",
      " ",
      "\n",
      "\u2028",
    );
    const unit = fc.oneof(awkward, fc.string({ unit: "binary", minLength: 1, maxLength: 1 }));
    const property = fc.property(fc.string({ unit }), (typed) => {
      fc.pre(!isRefused(parseText(typed, "message")));
      const text = accepted(parseText(typed, "message"));
      assert.doesNotMatch(text, /[\p{Cc}\p{Cs}\p{Zl}\u202A-\u202E]/u);
      assert.equal(parseText(text, "message"), text);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });
});

describe("Two names", () => {
  for (const [difference, one, other] of [
    ["composition", "Zo\u00EB", "Zoe\u0308"],
    ["case and a trailing space", "ADA", "ada "],
    ["a zero-width space", "Ada", "A\u200Bda"],
    ["a zero-width space before an accent", "Zo\u00EB", "Zoe\u200B\u0308"],
    ["the spaces between words", "Ada L", "Ada \u200B\u00A0L"],
    ["width", "Ada", "Ａｄａ"],
    ["a letter with no capital of its own", "Strauß", "STRAUSS"],
    ["a capital sharp s", "Strauß", "STRAUẞ"],
  ] as const) {
    it(`are the same when they differ only in ${difference}`, () =>
      assert.ok(isSameName(one, other)));
  }

  for (const [one, other] of [
    ["Zoe", "Zoë"],
    ["Ada", "Adam"],
    ["Jo Ann", "Joann"],
    ["👍🏻", "👍🏿"],
  ] as const) {
    it(`differ as ${one} and ${other}`, () => assert.ok(!isSameName(one, other)));
  }
});
