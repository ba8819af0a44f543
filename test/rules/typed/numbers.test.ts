import assert from "node:assert/strict";
import fc from "fast-check";
import { AGES } from "../../../shared/limits.ts";
import { parseCost, parseCount } from "../../../shared/typed/numbers.ts";
import { refusalOf, sentenceOf } from "../../support/outcomes.ts";
import { SEEDED } from "../seeded.ts";

describe("A typed age", () => {
  for (const [typed, age] of [
    [" 12 ", 12],
    ["1", 1],
    ["120", 120],
    ["１２", 12],
    ["١٢", 12],
    ["۱۲", 12],
  ] as const) {
    it(`"${typed}" is ${age}`, () => assert.equal(parseCount(typed, "age", AGES), age));
  }

  for (const typed of ["12.5", "-1", "twelve", "", "0", "121", "1e1", "0x10", "1 2"]) {
    it(`"${typed}" gets a message that gives the range`, () => {
      assert.match(sentenceOf(parseCount(typed, "age", AGES)), /age .*1 to 120/);
    });
  }
});

describe("A typed cost", () => {
  for (const [typed, pennies] of [
    ["4.5", 450],
    ["4,50", 450],
    ["£4.50", 450],
    [" 4,50 kr ", 450],
    ["4", 400],
    [".5", 50],
    ["0", 0],
    ["٤٫٥", 450],
    ["1,299.00", 129_900],
    ["1 299,00", 129_900],
    ["1.299,00", 129_900],
    ["1299", 129_900],
    ["9,999.99", 999_999],
  ] as const) {
    it(`"${typed}" is ${pennies} pennies`, () => assert.equal(parseCost(typed), pennies));
  }

  for (const typed of ["1,299", "1.299", "£1,299"]) {
    it(`"${typed}" is said to be ambiguous`, () => {
      assert.match(sentenceOf(parseCost(typed)), /ambiguous.* 1299 /);
    });
  }

  for (const typed of ["", "£", ".", "free", "-1", "10000", "0.001", "1e3", "1,299,00", "4 50"]) {
    it(`"${typed}" gets a message that gives the range`, () => {
      assert.match(sentenceOf(parseCost(typed)), /0 to 9,999\.99/);
    });
  }

  it("is read to the penny as people in several countries write it", () => {
    const formats = [
      ["en-GB", "GBP"],
      ["sv-SE", "SEK"],
      ["de-DE", "EUR"],
      ["fr-FR", "EUR"],
    ].map(([locale, currency]) => new Intl.NumberFormat(locale, { style: "currency", currency }));
    const property = fc.property(fc.nat(999_999), (pennies) => {
      for (const format of formats) assert.equal(parseCost(format.format(pennies / 100)), pennies);
    });
    fc.assert(property, SEEDED);
  });

  it("is whole pennies within the limit, or else refused, whatever is typed", () => {
    const keys = fc.constantFrom("0", "1", "9", ".", ",", " ", "£", "-");
    const property = fc.property(fc.string({ unit: keys, maxLength: 9 }), (typed) => {
      const cost = parseCost(typed);
      if (typeof cost === "number")
        assert.ok(Number.isInteger(cost) && cost >= 0 && cost <= 999_999);
      else assert.match(refusalOf(cost).code, /^cost-/);
    });
    fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });
});
