import assert from "node:assert/strict";
import blackjack from "../../../games/blackjack/rules/index.ts";
import { range } from "../../../shared/lists.ts";
import { Random, seedFromText } from "../../../shared/kit/random.ts";
import { refusalOf, sentenceOf } from "../../support/outcomes.ts";
import { round, StackedTable } from "./stacked.ts";

const bet = (amount: number) => ({ kind: "bet", amount }) as const;

describe("A match of Blackjack", () => {
  it("is for 1 to 7 players from age 18, and takes 8 minutes", () => {
    const { minPlayers, maxPlayers, minAge, minutes } = blackjack.box;
    assert.deepEqual([minPlayers, maxPlayers, minAge, minutes], [1, 7, 18, 8]);
  });

  it("starts everybody with 1,000 chips", () => {
    assert.deepEqual(new StackedTable({}, 3).chips, [1000, 1000, 1000]);
  });

  it("lasts 10 rounds, and keeps the chips after each", () => {
    const table = new StackedTable();
    for (const _ of range(10)) {
      assert.equal(table.result, undefined);
      table.deal(["K Q"], "9 J").play("stand");
    }
    assert.deepEqual([table.result, table.due], [{ places: [1], winners: [0] }, []]);
    assert.deepEqual(
      table.view.players[0]?.history,
      range(11).map((won) => 1000 + 100 * won),
    );
  });

  it("takes bets in any order, and deals after the last", () => {
    const table = new StackedTable({}, 3).stack("2 3 4 5 6 7 8 9");
    assert.deepEqual(table.due, [0, 1, 2]);
    table.act(2, bet(500)).act(0, bet(10));
    assert.deepEqual([table.due, table.all("card"), table.chips], [[1], [], [990, 1000, 500]]);
    assert.equal(refusalOf(table.attempt(0, bet(10))).code, "illegal-action");
    table.act(1, bet(20));
    assert.deepEqual(
      range(3).flatMap((seat) => table.hands(seat)),
      ["2 6", "3 7", "4 8"],
    );
  });

  it("refuses a bet that is not 10 to 500 in tens, and changes nothing", () => {
    const table = new StackedTable();
    const before = structuredClone(table.table);
    for (const amount of [0, -10, 5, 15, 10.5, 510, NaN, Infinity]) {
      assert.match(sentenceOf(table.attempt(0, bet(amount))), /10 to 500, in steps of 10/);
    }
    assert.deepEqual(table.table, before);
  });

  it("refuses a bet beyond the player's chips", () => {
    assert.match(sentenceOf(new StackedTable().holding(95).attempt(0, bet(100))), /10 to 90/);
  });

  it("keeps the last bet ready to repeat", () => {
    const { view } = new StackedTable().deal(["K Q"], "9 J", "", 70).play("stand");
    assert.deepEqual([view.phase, view.players[0]?.lastBet], ["betting", 70]);
  });

  it("plays hands in seat order", () => {
    const table = new StackedTable({}, 3).deal(["K 2", "K 3", "K 4"], "9 J");
    assert.equal(refusalOf(table.attempt(1, { kind: "hit" })).code, "illegal-action");
    for (const seat of range(3)) {
      assert.deepEqual([table.due, table.view.activeSeat], [[seat], seat]);
      table.play("stand");
    }
  });

  it("leaves someone who cannot cover the minimum to watch", () => {
    const table = new StackedTable({}, 3).holding(9, 10, 1000);
    assert.deepEqual(table.due, [1, 2]);
    table.deal(["K 2", "K 3"], "9 J", "", 10);
    assert.deepEqual([table.hands(0), table.due], [[], [1]]);
  });

  it("is won by the most chips, and shared by equals", () => {
    const table = new StackedTable({ rounds: 1 }, 3).deal(["K Q", "K 8", "J J"], "9 10");
    table.play("stand", "stand", "stand");
    assert.deepEqual(table.result, { places: [1, 3, 1], winners: [0, 2] });
  });

  it("is won by someone alone only if they end ahead", () => {
    const winnersWith = (cards: string) =>
      new StackedTable({ rounds: 1 }).deal([cards], "9 10").play("stand").result?.winners;
    assert.deepEqual(["K Q", "K 9", "K 8"].map(winnersWith), [[0], [], []]);
  });

  it("is won by someone alone who merely lasts, in a record of the first version", () => {
    const table = blackjack.setUp(
      1,
      blackjack.resolveOptions({}),
      new Random(seedFromText("alone")),
      1,
    );
    table.players[0]!.chips = 250;
    assert.deepEqual(blackjack.result({ ...table, phase: "over" })?.winners, [0]);
  });

  it("ends early with no winner when nobody can bet", () => {
    const table = new StackedTable({}, 2).holding(105, 100).deal(["K 8", "K 7"], "9 10");
    assert.deepEqual(table.play("stand", "stand").result?.winners, []);
  });

  it("has the timer bet the minimum, decline insurance, and stand", () => {
    const views = [new StackedTable().view, round("2 3", "A 5").view, round("2 3", "9 5").view];
    assert.deepEqual(
      views.map((view) => blackjack.safeAction(view, 0)),
      [bet(10), { kind: "no-insurance" }, { kind: "stand" }],
    );
  });
});
