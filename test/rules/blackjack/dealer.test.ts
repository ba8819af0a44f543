import assert from "node:assert/strict";
import { round } from "./stacked.ts";

const INTERNATIONAL = { deal: "international" } as const;

describe("The Blackjack dealer", () => {
  for (const [dealer, held] of [
    ["stand-on-17", "A 2 2 2"],
    ["hit-soft-17", "A 2 2 2 10"],
  ] as const) {
    it(`stops at ${held} under ${dealer}`, () => {
      const table = round("K 8", "A 2", "2 2 10", { dealer }).play("no-insurance", "stand");
      assert.equal(table.dealer, held);
    });
  }

  it("draws on 14 against a player's 13 all the same", () => {
    const table = round("K 3", "4 10", "Q").play("stand");
    assert.deepEqual([table.dealer, table.chips], ["4 10 Q", [1100]]);
  });

  it("deals every card as an event, the hole card face down until it is turned", () => {
    const table = round("K 3", "4 10", "Q");
    assert.deepEqual([table.dealer, table.view.dealer.total], ["4 ?", 4]);
    assert.equal(
      table
        .play("stand")
        .events.map((it) => ("total" in it ? `${it.kind}:${it.total}` : it.kind))
        .join(" "),
      "bet card:10 card:4 card:13 card:4 move reveal:14 card:24 settle",
    );
  });

  describe("in the American deal", () => {
    it("checks for a natural under an ace or a ten, and no other card", () => {
      const peeks = (up: string) => round("K 8", `${up} 5`, "", { insurance: false }).all("peek");
      assert.deepEqual(
        ["A", "10", "K", "9", "2"].map((up) => peeks(up).length),
        [1, 1, 1, 0, 0],
      );
    });

    it("ends the round on a natural before anyone plays", () => {
      const table = round("5 6", "Q A");
      assert.deepEqual([table.dealer, table.due, table.chips], ["Q A", [], [900]]);
    });
  });

  describe("in the international deal", () => {
    it("takes a second card only after the players", () => {
      const table = round("K 2", "Q", "7 8", INTERNATIONAL);
      assert.deepEqual([table.dealer, table.all("peek")], ["Q", []]);
      table.play("hit", "stand");
      assert.deepEqual([table.hands(), table.dealer], [["K 2 7"], "Q 8"]);
    });

    it("takes a doubled bet with a natural", () => {
      assert.deepEqual(round("5 6", "Q", "9 A", INTERNATIONAL).play("double").chips, [800]);
    });

    it("takes split bets with a natural", () => {
      const table = round("8 8", "Q", "K K A", INTERNATIONAL).play("split", "stand", "stand");
      assert.deepEqual(table.chips, [800]);
    });

    it("takes the whole of a surrendered bet with a natural, and half without", () => {
      assert.deepEqual(round("K 6", "Q", "A", INTERNATIONAL).play("surrender").chips, [900]);
      assert.deepEqual(round("K 6", "Q", "2", INTERNATIONAL).play("surrender").chips, [950]);
    });
  });

  describe("draws only as far as something depends on it", () => {
    it("takes nothing against a bust, a surrender or a natural", () => {
      assert.equal(round("K 6", "2 3", "K").play("hit").dealer, "2 3");
      assert.equal(round("K 6", "2 3").play("surrender").dealer, "2 3");
      assert.equal(round("K A", "2 3").dealer, "2 3");
    });

    it("takes no second card where a natural is impossible or changes nothing", () => {
      assert.equal(round("K A", "9", "", INTERNATIONAL).dealer, "9");
      assert.equal(round("K 6", "9", "", INTERNATIONAL).play("surrender").dealer, "9");
      assert.equal(round("K 6", "Q", "K", INTERNATIONAL).play("hit").dealer, "Q");
    });

    it("takes just a second card for a natural, a surrender or insurance", () => {
      assert.equal(round("K A", "Q", "2", INTERNATIONAL).dealer, "Q 2");
      assert.equal(round("K 6", "Q", "2", INTERNATIONAL).play("surrender").dealer, "Q 2");
      assert.equal(round("K 6", "A", "K 2", INTERNATIONAL).play("insurance", "hit").dealer, "A 2");
    });

    it("draws against 21 only if a tie would not pay it", () => {
      assert.equal(round("5 6", "6 9", "K 6").play("hit").dealer, "6 9 6");
      const table = round("5 6", "6 9", "K 6", { ties: "player" }).play("hit");
      assert.deepEqual([table.dealer, table.chips], ["6 9", [1100]]);
    });
  });
});
