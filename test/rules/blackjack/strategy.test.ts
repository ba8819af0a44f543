import assert from "node:assert/strict";
import { advise } from "../../../games/blackjack/rules/strategy.ts";
import { itemAt } from "../../../shared/lists.ts";
import { round, type Chosen } from "./stacked.ts";

type Chart = Record<string, string>;

const UP_CARDS = "2 3 4 5 6 7 8 9 10 A".split(" ");
const MOVES: Chart = { H: "hit", S: "stand", D: "double", P: "split", R: "surrender" };

/**
 * The standard chart for four to eight decks, with doubling after a split and late surrender,
 * against 2 to ace. A cell lists moves in order of preference: Hit, Stand, Double, sPlit,
 * suRrender. Q splits only where doubling after it is allowed.
 */
const STANDS_ON_17: Chart = {
  "2 3": "H  H  H  H  H  H  H  H  H  H",
  "2 4": "H  H  H  H  H  H  H  H  H  H",
  "2 5": "H  H  H  H  H  H  H  H  H  H",
  "2 6": "H  H  H  H  H  H  H  H  H  H",
  "2 7": "H  DH DH DH DH H  H  H  H  H",
  "2 8": "DH DH DH DH DH DH DH DH H  H",
  "2 9": "DH DH DH DH DH DH DH DH DH H",
  "K 2": "H  H  S  S  S  H  H  H  H  H",
  "K 3": "S  S  S  S  S  H  H  H  H  H",
  "K 4": "S  S  S  S  S  H  H  H  H  H",
  "K 5": "S  S  S  S  S  H  H  H  RH H",
  "K 6": "S  S  S  S  S  H  H  RH RH RH",
  "K 7": "S  S  S  S  S  S  S  S  S  S",
  "K 8": "S  S  S  S  S  S  S  S  S  S",
  "K 9": "S  S  S  S  S  S  S  S  S  S",
  "A 2": "H  H  H  DH DH H  H  H  H  H",
  "A 3": "H  H  H  DH DH H  H  H  H  H",
  "A 4": "H  H  DH DH DH H  H  H  H  H",
  "A 5": "H  H  DH DH DH H  H  H  H  H",
  "A 6": "H  DH DH DH DH H  H  H  H  H",
  "A 7": "S  DS DS DS DS S  S  H  H  H",
  "A 8": "S  S  S  S  S  S  S  S  S  S",
  "A 9": "S  S  S  S  S  S  S  S  S  S",
  "2 2": "QH QH PH PH PH PH H  H  H  H",
  "3 3": "QH QH PH PH PH PH H  H  H  H",
  "4 4": "H  H  H  QH QH H  H  H  H  H",
  "5 5": "DH DH DH DH DH DH DH DH H  H",
  "6 6": "QH PH PS PS PS H  H  H  H  H",
  "7 7": "PS PS PS PS PS PH H  H  H  H",
  "8 8": "PS PS PS PS PS PH PH PRH PRH PRH",
  "9 9": "PS PS PS PS PS S  PS PS S  S",
  "K Q": "S  S  S  S  S  S  S  S  S  S",
  "A A": "PH PH PH PH PH PH PH PH PH PH",
};

const HITS_SOFT_17: Chart = {
  ...STANDS_ON_17,
  "2 9": "DH DH DH DH DH DH DH DH DH DH",
  "K 5": "S  S  S  S  S  H  H  H  RH RH",
  "K 7": "S  S  S  S  S  S  S  S  S  RS",
  "A 7": "DS DS DS DS DS S  S  H  H  H",
  "A 8": "S  S  S  S  DS S  S  S  S  S",
  "8 8": "PS PS PS PS PS PH PH PRH PRH RPH",
};

/** With no hole card, nothing more is staked against a ten or an ace, but for aces against a ten. */
const NO_HOLE_CARD: Chart = {
  "2 9": "DH DH DH DH DH DH DH DH H  H",
  "8 8": "PS PS PS PS PS PH PH PRH RH RH",
  "A A": "PH PH PH PH PH PH PH PH PH H",
};

const CHARTS: [Chosen, Chart][] = [
  [{ dealer: "stand-on-17", deal: "american" }, STANDS_ON_17],
  [{ dealer: "hit-soft-17", deal: "american" }, HITS_SOFT_17],
  [
    { dealer: "stand-on-17", deal: "international" },
    { ...STANDS_ON_17, ...NO_HOLE_CARD },
  ],
  [
    { dealer: "hit-soft-17", deal: "international" },
    { ...HITS_SOFT_17, ...NO_HOLE_CARD },
  ],
];

function readCell(cell: string, forbidden: string[]): string | undefined {
  const letters = cell.replace("Q", forbidden.includes("double") ? "" : "P").split("");
  return letters.map((letter) => MOVES[letter]).find((move) => !forbidden.includes(move ?? ""));
}

describe("Blackjack's hint", () => {
  const bans = [[], ["double"], ["split"], ["surrender"], ["double", "split", "surrender"]];
  for (const [rules, chart] of CHARTS) {
    for (const forbidden of bans) {
      const without = forbidden.map((move) => `, no ${move}`).join("");
      it(`follows the chart for ${rules.dealer}, ${rules.deal}${without}`, () => {
        const switches = Object.fromEntries(forbidden.map((move) => [move, false]));
        const chosen = { ...rules, ...switches, decks: 4, insurance: false };
        const hole = rules.deal === "american" ? " 7" : "";
        for (const [hand, row] of Object.entries(chart)) {
          for (const [column, up] of UP_CARDS.entries()) {
            const advice = advise(round(hand, up + hole, "", chosen).view, 0);
            const cell = itemAt(row.split(/ +/), column);
            assert.equal(advice, readCell(cell, forbidden), `${hand} against ${up}: ${advice}`);
          }
        }
      });
    }
  }

  it("falls back on a third card: hits 11 and 16, and stands on soft 18", () => {
    const afterHit = (hand: string, dealer: string, card: string) =>
      advise(round(hand, dealer, card).play("hit").view, 0);
    assert.deepEqual(
      [afterHit("2 4", "6 7", "5"), afterHit("K 2", "K 7", "4"), afterHit("A 2", "6 7", "5")],
      ["hit", "hit", "stand"],
    );
  });

  it("is for the split hand that is being played", () => {
    assert.equal(advise(round("8 8", "6 7", "K 3").play("split", "stand").view, 0), "double");
  });

  it("never takes insurance", () => {
    assert.equal(advise(round("A K", "A 7").view, 0), "no-insurance");
  });
});
