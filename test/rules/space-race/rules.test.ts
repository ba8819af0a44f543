import assert from "node:assert/strict";
import { JUMPS } from "../../../games/space-race/rules/board.ts";
import spaceRace from "../../../games/space-race/rules/index.ts";
import {
  apply,
  due,
  result,
  setUp,
  view,
  type Race,
} from "../../../games/space-race/rules/rules.ts";
import { itemAt } from "../../../shared/lists.ts";
import { Rigged } from "../seeded.ts";
import { HOLES } from "./rule-book.ts";

type Standing = [square: number, fuel: number];

function raceFrom(standings: Standing[], singleStep = true): Race {
  const rockets = standings.map(([square, fuel]) => ({ square, fuel }));
  return { ...setUp(rockets.length, { fuel: 60, singleStep }), rockets };
}

/** One press of the button, with dice that show these totals. */
function press(race: Race, ...totals: number[]) {
  const faces = totals.flatMap((total) => [Math.floor(total / 2), Math.ceil(total / 2)]);
  const dice = new Rigged(faces.map((face) => face - 1));
  return apply(race, itemAt(due(race), 0), { kind: "roll" }, dice);
}

function played(standings: Standing[], totals: number[]): Race {
  const race = raceFrom(standings);
  for (const total of totals) press(race, total);
  return race;
}

function flown(from: Standing, total: number): Standing {
  const { square, fuel } = itemAt(view(played([from, [0, 60]], [total])).rockets, 0);
  return [square, fuel];
}

describe("Space Race", () => {
  it("starts every rocket on 0 with 60 fuel, each rolling for itself", () => {
    const race = setUp(2, spaceRace.resolveOptions({}));
    const rocket = { square: 0, fuel: 60 };
    assert.deepEqual(view(race), {
      rockets: [rocket, rocket],
      round: 1,
      fullTank: 60,
      singleStep: true,
    });
    assert.deepEqual(due(race), [0]);
    assert.equal(result(race), undefined);
  });

  it("fills the tanks as the fuel option says", () => {
    const { rockets } = view(setUp(2, spaceRace.resolveOptions({ fuel: 5 })));
    assert.deepEqual(
      rockets.map(({ fuel }) => fuel),
      [5, 5],
    );
  });

  describe("a move", () => {
    it("flies the sum of two dice and burns 2, passing over holes", () => {
      assert.deepEqual(flown([0, 60], 7), [7, 58]);
    });

    for (const { on, to, burn } of HOLES) {
      it(`onto ${on} leads to ${to}, and burns ${burn} in place of the 2`, () => {
        assert.deepEqual(flown([on - 2, 60], 2), [to, 60 - burn]);
      });
    }

    it("meets no holes but those sixteen", () => {
      assert.deepEqual([HOLES.length, JUMPS.size], [16, 16]);
    });

    it("onto or past 55 lands on the Finish, and burns 2", () => {
      assert.deepEqual(flown([50, 10], 5), [55, 8]);
      assert.deepEqual(flown([54, 10], 12), [55, 8]);
    });

    it("completes without the fuel for it, and leaves 0", () => {
      assert.deepEqual(flown([0, 1], 7), [7, 0]);
      assert.deepEqual(flown([14, 1], 2), [47, 0]);
      assert.deepEqual(flown([47, 35], 2), [13, 0]);
    });

    it("is told with its dice, its landing and where the hole led", () => {
      assert.deepEqual(press(setUp(2, { fuel: 60, singleStep: true }), 5), [
        { kind: "flight", seat: 0, dice: [2, 3], from: 0, landed: 5, to: 17, fuel: 54 },
      ]);
    });
  });

  describe("a round", () => {
    it("goes seat by seat, and then the next is announced", () => {
      const race = setUp(2, { fuel: 60, singleStep: true });
      press(race, 7);
      assert.deepEqual([due(race), view(race).round], [[1], 1]);
      assert.deepEqual(press(race, 7).at(-1), { kind: "round", round: 2 });
      assert.deepEqual([due(race), view(race).round], [[0], 2]);
    });

    it("skips a rocket that has run dry", () => {
      const race = played(
        [
          [0, 2],
          [0, 60],
        ],
        [7, 7],
      );
      assert.deepEqual(due(race), [1]);
      press(race, 7);
      assert.deepEqual([due(race), view(race).round], [[1], 3]);
    });

    it("is played out after someone has finished", () => {
      const race = played(
        [
          [54, 9],
          [0, 60],
        ],
        [2],
      );
      assert.deepEqual([due(race), result(race)], [[1], undefined]);
    });

    it("takes one press by any player, even a dry one, without single steps", () => {
      const race = raceFrom(
        [
          [0, 2],
          [0, 60],
        ],
        false,
      );
      assert.deepEqual(
        press(race, 7, 8).map(({ kind }) => kind),
        ["flight", "flight", "round"],
      );
      assert.deepEqual(due(race), [0, 1]);
      press(race, 6);
      assert.deepEqual(view(race).rockets, [
        { square: 7, fuel: 0 },
        { square: 14, fuel: 56 },
      ]);
    });
  });

  describe("the result", () => {
    it("comes with the end of the round, and no further one begins", () => {
      const race = played(
        [
          [54, 9],
          [0, 60],
        ],
        [2, 7],
      );
      assert.deepEqual(result(race), { places: [1, 2], winners: [0] });
      assert.deepEqual([due(race), view(race).round], [[], 1]);
    });

    it("is a win for a rocket that arrives on its last drop", () => {
      assert.deepEqual(
        result(
          played(
            [
              [0, 60],
              [54, 1],
            ],
            [7, 2],
          ),
        ),
        { places: [2, 1], winners: [1] },
      );
    });

    it("is shared by all on the Finish, whatever their fuel", () => {
      const race = played(
        [
          [54, 2],
          [0, 60],
          [50, 40],
        ],
        [2, 7, 12],
      );
      assert.deepEqual(result(race), { places: [1, 3, 1], winners: [0, 2] });
    });

    it("has no winner when all run dry", () => {
      const race = played(
        [
          [0, 2],
          [0, 2],
        ],
        [7, 8],
      );
      assert.deepEqual(result(race), { places: [2, 1], winners: [] });
      assert.equal(view(race).round, 1);
    });

    it("ranks the rest by square, then fuel, and equals alike", () => {
      const race = played(
        [
          [0, 30],
          [0, 60],
          [0, 2],
          [54, 9],
          [0, 30],
          [0, 60],
        ],
        [7, 7, 8, 2, 7, 6],
      );
      assert.deepEqual(result(race), { places: [4, 3, 2, 1, 4, 6], winners: [3] });
    });
  });
});
