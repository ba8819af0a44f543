import assert from "node:assert/strict";
import beaters from "../../../games/quidditch/beaters/rules/index.ts";
import { TICKS_PER_SECOND } from "../../../shared/kit/live/input.ts";
import { range, sum } from "../../../shared/lists.ts";
import { randomFrom } from "../../rules/seeded.ts";

/** Bots play one level for so many seconds. Matches go through the seven levels in turn. */
function playLevel(seats: number, bots: string, number: number, seconds: number) {
  const random = randomFrom(`${seats} ${bots} ${number}`);
  const level = 1 + (number % 7);
  const usual = beaters.resolveOptions({ bots, firstLevel: level, lastLevel: level });
  const brisk = { countdownTicks: 1, cardTicks: 1, levelTicks: seconds * TICKS_PER_SECOND };
  const options = { ...usual, tuning: { ...usual.tuning, ...brisk } };
  const match = beaters.setUp(seats, options, random);
  const pilots = range(seats).map((seat) => beaters.makeBot!(options, seat, random));
  const swings = range(seats).map(() => 0);
  while (!beaters.result(match)) {
    const view = beaters.view(match);
    const inputs = pilots.map((pilot) => [pilot(view)]);
    inputs.forEach(([input], seat) => (swings[seat]! += Number(!!input?.tap)));
    beaters.step(match, inputs, random);
  }
  return { match, swings, lead: match.sides[0]!.score - match.sides[1]!.score };
}

const LEVELS_PLAYED = Number(process.env.LEVELS_PLAYED ?? 140);

describe("The odds of Beaters", () => {
  for (const seats of [3, 4, 11]) {
    it(`favour neither side of ${seats} by more than chance explains`, function () {
      this.timeout(LEVELS_PLAYED * 400);
      const leads = range(LEVELS_PLAYED).map((at) => playLevel(seats, "medium", at, 20).lead);
      const [even, odd] = [1, -1].map((side) => leads.filter((it) => it * side > 0).length);
      if (process.env.LEVELS_PLAYED) console.log(`      Even seats won ${even}, and odd ${odd}.`);
      assert.ok(Math.abs(even! - odd!) < 3 * Math.sqrt(even! + odd!), `${even} to ${odd}`);
    });
  }

  it("let hard bots beat easy ones on every level, from either side", () => {
    for (const number of range(7)) {
      assert.ok(playLevel(10, "hard,easy", number, 45).lead > 0, `Level ${number + 1}`);
      assert.ok(playLevel(5, "easy,hard", number, 45).lead < 0, `Level ${number + 1}`);
    }
  });

  it("let hard beaters out-hit easy ones, between seekers who are alike", () => {
    const played = range(14).map((at) => playLevel(4, "medium,medium,hard,easy", at, 45).match);
    const [hard, easy] = [2, 3].map((seat) => sum(played.map((it) => it.players[seat]!.hits)));
    assert.ok(hard! > 1.5 * easy!, `${hard} to ${easy}`);
  });

  it("have every beater of ten swing at least six times in a level", () => {
    assert.ok(Math.min(...playLevel(10, "medium", 0, 45).swings.slice(2)) >= 6);
  });
});
