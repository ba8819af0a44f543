import assert from "node:assert/strict";
import { refusalOf, sentenceOf } from "../../../support/outcomes.ts";
import { RiggedTable } from "./rigged.ts";

const level = (rounds?: number) => new RiggedTable([1000, 1000], rounds);

describe("Showdown's bets", () => {
  it("are capped at 500 until the last round, and then only by the chips", () => {
    const tooMuch = (table: RiggedTable, amount: number) =>
      sentenceOf(table.attempt(0, { kind: "bet", amount }));
    assert.equal(tooMuch(level(2), 510), "The bet must be from 10 to 500, in steps of 10.");
    const last = new RiggedTable([735, 1000], 1);
    assert.equal(tooMuch(last, 740), "The bet must be from 10 to 730, in steps of 10.");
    last.deal("10 7", ["10 9", "10 9"], [730, 990]);
    assert.deepEqual(
      last.all("bet").map(({ isAllIn }) => isAllIn),
      [true, false],
    );
  });

  it("are shown from last place to first, and are the minimum for whoever was too late", () => {
    const table = new RiggedTable([900, 1200, 300]).act(0, { kind: "bet", amount: 70 }).timeUp();
    const shown = table.all("bet").map(({ seat, amount }) => [seat, amount]);
    assert.deepEqual(shown, [
      [2, 10],
      [0, 70],
      [1, 10],
    ]);
  });

  it("cannot be placed in play, where insurance and surrender are not offered either", () => {
    const table = level().deal("A 7", ["10 6", "10 6"]);
    assert.deepEqual(table.view.players[0]?.legal, ["hit", "stand", "double"]);
    for (const action of [
      { kind: "bet", amount: 10 },
      { kind: "insurance" },
      { kind: "surrender" },
    ] as const) {
      assert.equal(refusalOf(table.attempt(0, action)).code, "illegal-action");
    }
  });
});

describe("Showdown's hands", () => {
  it("are all played at once, and paid against one dealer", () => {
    const table = new RiggedTable([1000, 1000, 1000, 1000, 1000]);
    table.deal("6 10 2", ["A K", "5 6 9", "10 8", "10 7", "10 6 K"]);
    assert.deepEqual(table.due, [1, 2, 3, 4]);
    table.play(4, "hit").play(1, "double").allStand();
    assert.deepEqual(table.chips, [1150, 1200, 1000, 900, 900]);
    assert.deepEqual(table.all("verdict"), [{ kind: "verdict", total: 18, isNatural: false }]);
  });

  it("are split up to four, and played in order", () => {
    const table = level().deal("10 8", ["8 8 8 8 3 10 8 A 10", "10 9"]);
    table.play(0, "split", "split", "double");
    assert.deepEqual(table.totals(0), [19, 18, 16]);
    assert.equal(table.view.players[0]?.activeHand, 1);
    table.play(0, "stand", "split", "stand");
    assert.deepEqual(table.totals(0), [19, 18, 19, 18]);
    assert.equal(table.allStand().chips[0], 1300);
  });

  it("are played out under a dealer's natural, which then takes a doubled bet too", () => {
    const table = level().deal("A K", ["5 6 10", "A Q"]);
    assert.deepEqual(table.play(0, "double").chips, [800, 1000]);
  });

  it("leave the dealer's deck alone when none depends on it", () => {
    const table = level().deal("2 3", ["10 6 K", "A Q"]).play(0, "hit");
    assert.deepEqual([table.all("draw"), table.chips], [[], [900, 1150]]);
  });

  it("show the same whatever the hole card, until all have played", () => {
    const overheard = (dealer: string) => {
      const table = level().deal(dealer, ["8 8 2 3 4", "10 6"]).play(0, "split", "hit");
      return [table.timeUp().events, table.view];
    };
    assert.deepEqual(overheard("A K"), overheard("A 5"));
  });
});

describe("When Showdown's clock runs out", () => {
  const late = () =>
    new RiggedTable([1000, 1000, 1000])
      .deal("10 7", ["2 3 4 10", "8 8 2 10 9", "10 10"])
      .play(1, "split")
      .play(2, "stand")
      .timeUp();

  it("whoever has not begun takes the cards that cannot bust them, and stands", () => {
    assert.deepEqual(late().totals(0), [19]);
  });

  it("whoever is in mid-hand gets extra time, in which programs see the same phase", () => {
    const table = late();
    assert.deepEqual([table.due, table.view.phase], [[1], "playing"]);
    assert.deepEqual(table.all("overtime"), [{ kind: "overtime", seats: [1] }]);
  });

  it("again, all of their hands are finished in the same way", () => {
    const table = late().timeUp();
    assert.deepEqual([table.view.round, table.chips], [2, [1100, 1200, 1100]]);
  });
});

describe("Showdown's standings", () => {
  const [WINS, LOSES] = ["10 10", "10 2"];

  it("keep somebody who is broke in the match, with 100 chips", () => {
    const table = new RiggedTable([500, 150, 200]).deal(
      "10 8",
      [LOSES, LOSES, LOSES],
      [500, 100, 100],
    );
    assert.deepEqual(table.allStand().chips, [100, 100, 100]);
    assert.deepEqual(
      [table.all("top-up")[0]?.seats, table.due],
      [
        [0, 1],
        [0, 1, 2],
      ],
    );
  });

  it("name who took the lead from whom, and the best climb behind them", () => {
    const table = new RiggedTable([1500, 1400, 1000, 900, 800]);
    table.deal("10 8", [LOSES, WINS, LOSES, LOSES, WINS], [10, 200, 10, 10, 300]).allStand();
    const [{ leaders, deposed } = assert.fail()] = table.all("lead");
    assert.deepEqual([leaders, deposed], [[1], [0]]);
    assert.deepEqual(table.all("overtake"), [{ kind: "overtake", seat: 4, passed: [2, 3] }]);
  });

  it("pay the winner last", () => {
    const table = new RiggedTable([900, 1000, 950], 1);
    table.deal("10 8", [WINS, LOSES, WINS], [900, 1000, 10]).allStand();
    assert.deepEqual(
      table.all("payout").map(({ seat }) => seat),
      [1, 2, 0],
    );
    assert.deepEqual(
      [table.chips, table.result],
      [[1800, 0, 960], { places: [1, 3, 2], winners: [0] }],
    );
  });

  it("have no winner if everybody loses everything in the last round", () => {
    const table = level(1).deal("10 8", [LOSES, LOSES], [1000, 1000]).allStand();
    assert.deepEqual([table.result?.winners, table.all("lead")[0]?.leaders], [[], []]);
  });
});
