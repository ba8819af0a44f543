import assert from "node:assert/strict";
import { refusalOf } from "../../support/outcomes.ts";
import { round, StackedTable } from "./stacked.ts";

describe("Blackjack's moves", () => {
  for (const move of ["double", "split", "surrender"] as const) {
    it(`neither offer nor accept ${move} when the house forbids it`, () => {
      const table = round("8 8", "9 9", "", { [move]: false });
      const others = ["hit", "stand", "double", "split", "surrender"].filter((it) => it !== move);
      assert.deepEqual(table.legal, others);
      assert.equal(refusalOf(table.attempt(0, { kind: move })).code, "illegal-action");
    });
  }

  it("are only hit and stand after a hit", () => {
    assert.deepEqual(round("2 2", "9 9", "2").play("hit").legal, ["hit", "stand"]);
  });

  it("leave out what the player cannot afford", () => {
    const legal = (chips: number) => new StackedTable().holding(chips).deal(["8 8"], "9 9").legal;
    assert.deepEqual(legal(199), ["hit", "stand", "surrender"]);
    assert.deepEqual(legal(200), ["hit", "stand", "double", "split", "surrender"]);
  });

  describe("doubling", () => {
    it("takes one card for twice the bet, on any two cards", () => {
      assert.deepEqual(round("2 3", "9 9", "2").play("double").chips, [800]);
      assert.deepEqual(round("K 9", "9 9", "A").play("double").chips, [1200]);
    });

    it("is allowed after a split", () => {
      const table = round("8 8", "9 10", "3 K 2 Q").play("split", "double", "double");
      assert.deepEqual([table.hands(), table.chips], [["8 3 K", "8 2 Q"], [1400]]);
    });
  });

  describe("splitting", () => {
    it("takes two cards of equal value", () => {
      assert.ok(round("K 10", "9 9").legal.includes("split"));
      assert.ok(!round("9 10", "9 9").legal.includes("split"));
    });

    it("stops at four hands", () => {
      const table = round("8 8", "9 9", "8 8 8").play("split", "split", "split");
      assert.deepEqual([table.hands(), table.chips], [["8 8", "8", "8", "8"], [600]]);
      assert.deepEqual(table.legal, ["hit", "stand", "double"]);
    });

    it("gives aces one card each: a 10 makes no natural, and an ace no new split", () => {
      const table = round("A A", "9 9", "10 A").play("split");
      assert.deepEqual(table.hands(), ["A 10", "A A"]);
      assert.deepEqual([table.outcomes, table.chips], [["win", "lose"], [1000]]);
    });

    it("makes a 21 that only ties the dealer's drawn 21", () => {
      const table = round("K K", "5 6", "A A 10").play("split");
      assert.deepEqual(table.outcomes, ["push", "push"]);
    });

    it("settles each hand alone when one busts and the other ties", () => {
      const table = round("8 8", "9 9", "7 K 10").play("split", "hit", "stand");
      assert.deepEqual([table.outcomes, table.chips], [["bust", "push"], [900]]);
    });
  });

  describe("surrendering", () => {
    it("costs half the bet", () => {
      assert.deepEqual(round("K 6", "Q 9").play("surrender").chips, [950]);
    });

    it("comes too late against a natural", () => {
      assert.deepEqual(round("K 6", "Q A").chips, [900]);
    });

    it("is not offered after a split", () => {
      assert.ok(!round("8 8", "9 9", "7").play("split").legal.includes("surrender"));
    });
  });

  describe("insurance", () => {
    it("is offered to all at once under an ace, before the check and the play", () => {
      const table = new StackedTable({}, 3).deal(["K 2", "A K", "K 4"], "A 5");
      assert.deepEqual(table.due, [0, 1, 2]);
      assert.deepEqual(table.legal, ["insurance", "no-insurance"]);
      table.act(2, { kind: "insurance" }).act(0, { kind: "no-insurance" });
      assert.deepEqual([table.due, table.chips, table.all("peek")], [[1], [900, 900, 850], []]);
    });

    it("is not offered under a ten, against the house rules, or to someone short of it", () => {
      assert.equal(round("K 2", "K 5").view.phase, "playing");
      assert.equal(round("K 2", "A 5", "", { insurance: false }).view.phase, "playing");
      const table = new StackedTable({}, 2).holding(149, 150).deal(["K 2", "K 3"], "A 5");
      assert.deepEqual([table.view.phase, table.due], ["insurance", [1]]);
    });

    it("pays 2 to 1 against a natural, in either deal", () => {
      assert.deepEqual(round("K 9", "A K").play("insurance").chips, [1000]);
      assert.deepEqual(round("K A", "A K").play("insurance").chips, [1100]);
      const bust = round("K 9", "A", "5 K", { deal: "international" }).play("insurance", "hit");
      assert.deepEqual(bust.chips, [1000]);
    });

    it("is lost to any other hand, a drawn 21 too", () => {
      assert.deepEqual(round("K Q", "A 8").play("insurance", "stand").chips, [1050]);
      const drawn = round("K Q", "A", "5 5", { deal: "international" }).play("insurance", "stand");
      assert.deepEqual(drawn.chips, [850]);
    });
  });
});
