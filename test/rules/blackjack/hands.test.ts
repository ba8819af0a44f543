import assert from "node:assert/strict";
import { scoreOf } from "../../../games/blackjack/rules/cards.ts";
import { cardsOf, round, StackedTable } from "./stacked.ts";

describe("A hand of Blackjack", () => {
  for (const [ranks, total, soft] of [
    ["A A A 6", 19, true],
    ["A A 10", 12, false],
    ["A 4 7", 12, false],
    ["A K", 21, true],
    ["J Q K", 30, false],
  ] as const) {
    it(`counts ${ranks} as ${soft ? "soft" : "hard"} ${total}`, () => {
      assert.deepEqual(scoreOf(cardsOf(ranks)), { total, soft });
    });
  }

  it("stands by itself on 21, hard or soft", () => {
    assert.deepEqual(round("K 5", "9 10", "6").play("hit").outcomes, ["win"]);
    assert.deepEqual(round("A 5", "9 10", "5").play("hit").outcomes, ["win"]);
  });

  it("loses at once when it busts, though the dealer busts too and players win ties", () => {
    const table = new StackedTable({ rounds: 1, ties: "player" }, 2);
    table.deal(["K 6", "K 2"], "6 10", "Q J").play("hit");
    assert.deepEqual([table.outcomes, table.dealer], [["bust"], "6 ?"]);
    assert.deepEqual(table.play("stand").chips, [900, 1100]);
  });

  for (const [ties, chips] of [
    ["push", 1000],
    ["dealer", 900],
    ["player", 1100],
  ] as const) {
    it(`leaves ${chips} chips after a tie under ties=${ties}, of two naturals too`, () => {
      assert.deepEqual(round("K 8", "9 9", "", { ties }).play("stand").chips, [chips]);
      assert.deepEqual(round("A K", "K A", "", { ties }).chips, [chips]);
      assert.deepEqual(round("A K", "K", "A", { ties, deal: "international" }).chips, [chips]);
    });
  }

  for (const [payout, chips] of [
    ["3:2", 1150],
    ["6:5", 1120],
    ["1:1", 1100],
  ] as const) {
    it(`is paid ${payout} for a natural, and even money for another 21`, () => {
      assert.deepEqual(round("A K", "9 9", "", { payout }).chips, [chips]);
      assert.deepEqual(round("5 6", "9 9", "K", { payout }).play("hit").chips, [1100]);
    });
  }

  it("beats the dealer's drawn 21 with a natural, whoever wins ties", () => {
    const table = new StackedTable({ rounds: 1, ties: "dealer" }, 2);
    table.deal(["A K", "K Q"], "5 6", "10").play("stand");
    assert.deepEqual([table.dealer, table.chips], ["5 6 10", [1150, 900]]);
  });

  it("loses a drawn 21 to the dealer's natural, whoever wins ties", () => {
    const table = round("5 6", "K", "10 A", { deal: "international", ties: "player" });
    assert.deepEqual(table.play("hit").chips, [900]);
  });
});
