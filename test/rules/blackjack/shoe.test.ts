import assert from "node:assert/strict";
import { range } from "../../../shared/lists.ts";
import { StackedTable } from "./stacked.ts";

/** Takes cards from the bottom of the shoe until `left` remain. */
function drain({ table: { shoe } }: StackedTable, left: number): number[] {
  return shoe.cards.splice(0, shoe.cards.length - left);
}

describe("The Blackjack shoe", () => {
  it("holds every card once for each deck", () => {
    for (const decks of [1, 6, 8]) {
      assert.deepEqual(
        new StackedTable({ decks }).table.shoe.cards.toSorted((one, other) => one - other),
        range(52).flatMap((card) => range(decks).map(() => card)),
      );
    }
  });

  it("is shuffled every round when it is a single deck", () => {
    const table = new StackedTable({ decks: 1 });
    for (const played of [1, 2, 3]) {
      table.deal(["K Q"], "9 J").play("stand");
      assert.deepEqual([table.all("shuffle").length, table.table.shoe.cards.length], [played, 52]);
    }
  });

  for (const [dealt, left] of [
    [233, 79],
    [234, 312],
  ] as const) {
    it(`starts the next round with ${left} cards once ${dealt} of 312 are dealt`, () => {
      const table = new StackedTable().deal(["K Q"], "9 J");
      table.table.shoe.discards.push(...drain(table, 312 - dealt));
      assert.equal(table.play("stand").table.shoe.cards.length, left);
    });
  }

  it("takes in earlier rounds' discards when it empties in mid-round", () => {
    const table = new StackedTable({ decks: 2 }).deal(["2 3"], "9 J");
    const { shoe } = table.table;
    shoe.discards.push(...drain(table, 0));
    const kinds = table.play("hit").events.map(({ kind }) => kind);
    assert.deepEqual(kinds.slice(-2), ["shuffle", "card"]);
    assert.deepEqual([shoe.cards.length, shoe.discards], [104 - 5, []]);
  });

  for (const [taker, last] of [
    ["a hit", "hit"],
    ["a double", "double"],
    ["a split", "split"],
    ["the dealer", "stand"],
  ] as const) {
    it(`voids the round and returns every bet when there is no card for ${taker}`, () => {
      const table = new StackedTable({ decks: 1 }, 2).deal(["K 6", "8 8"], "A 2", "Q");
      drain(table, 1);
      table.play("insurance", "insurance", "hit", last);
      assert.deepEqual([table.all("void").length, table.chips], [1, [1000, 1000]]);
      assert.deepEqual([table.view.round, table.due, table.dealer], [1, [0, 1], ""]);
    });
  }

  it("carries no insurance from a void round into the next", () => {
    const table = new StackedTable({ decks: 1, deal: "international" }).deal(["K 6"], "A");
    drain(table, 0);
    table.play("insurance", "stand");
    assert.deepEqual([table.all("void").length, table.chips], [1, [1000]]);
    assert.equal(table.view.players[0]?.insurance, 0);
  });
});
