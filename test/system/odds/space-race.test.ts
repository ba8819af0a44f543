import assert from "node:assert/strict";
import spaceRace from "../../../games/space-race/rules/index.ts";
import { range, sum } from "../../../shared/lists.ts";
import { randomFrom } from "../../rules/seeded.ts";
import { afterRoll, type Rocket } from "../../rules/space-race/rule-book.ts";

const ROLLS = range(36).map((pair) => 2 + (pair % 6) + Math.floor(pair / 6));
const MATCHES = 30_000;

/** By round: the chances that a lone rocket finishes in it, or runs dry in it. */
function fatesOfOneRocket(fuel: number) {
  const fates = [];
  let flying = [{ rocket: { square: 0, fuel }, chance: 1 }];
  while (flying.length > 0) {
    const fate = { finishes: 0, runsDry: 0 };
    const next = new Map<string, { rocket: Rocket; chance: number }>();
    for (const before of flying) {
      const chance = before.chance / ROLLS.length;
      for (const rocket of ROLLS.map((roll) => afterRoll(before.rocket, roll))) {
        const key = `${rocket.square} ${rocket.fuel}`;
        if (rocket.square === 55) fate.finishes += chance;
        else if (rocket.fuel === 0) fate.runsDry += chance;
        else next.set(key, { rocket, chance: chance + (next.get(key)?.chance ?? 0) });
      }
    }
    fates.push(fate);
    flying = [...next.values()];
  }
  return fates;
}

/** Rockets never affect each other, so the odds of a race follow from those of one rocket. */
function exactOdds(players: number, fuel: number) {
  const endings = [];
  let unfinished = 1;
  let dry = 0;
  let sharedWinRate = 0;
  for (const [index, { finishes, runsDry }] of fatesOfOneRocket(fuel).entries()) {
    const firstFinish = unfinished ** players - (unfinished - finishes) ** players;
    const loneFinish = players * finishes * (unfinished - finishes) ** (players - 1);
    const lastRunsDry = (dry + runsDry) ** players - dry ** players;
    endings.push({ round: index + 1, chance: firstFinish + lastRunsDry });
    sharedWinRate += firstFinish - loneFinish;
    unfinished -= finishes;
    dry += runsDry;
  }
  const meanRounds = sum(endings.map(({ round, chance }) => round * chance));
  const variance = sum(endings.map(({ round, chance }) => (round - meanRounds) ** 2 * chance));
  return { meanRounds, variance, sharedWinRate, noWinnerRate: dry ** players };
}

function simulate(
  players: number,
  fuel: number,
  count: number,
  onProgress = (_done: number) => {},
) {
  return spaceRace.simulation.run({
    players,
    count,
    options: spaceRace.resolveOptions({ fuel }),
    random: randomFrom("odds"),
    botRandom: randomFrom("bots"),
    onProgress,
  });
}

describe("The odds of Space Race", () => {
  for (const { players, published } of [
    { players: 2, published: ["6.8688", "7.709", "3.738"] },
    { players: 6, published: ["5.0222", "22.618", "0.005"] },
  ]) {
    it(`work out to the published figures for ${players} players`, () => {
      const { meanRounds, sharedWinRate, noWinnerRate } = exactOdds(players, 60);
      const percentages = [sharedWinRate, noWinnerRate].map((rate) => (100 * rate).toFixed(3));
      assert.deepEqual([meanRounds.toFixed(4), ...percentages], published);
    });
  }

  for (const { players, fuel } of [
    { players: 2, fuel: 60 },
    { players: 6, fuel: 60 },
    { players: 3, fuel: 20 },
  ]) {
    it(`are met within four standard errors by ${players} bots with ${fuel} fuel`, () => {
      const exact = exactOdds(players, fuel);
      const { figures } = simulate(players, fuel, MATCHES);
      for (const name of ["meanRounds", "sharedWinRate", "noWinnerRate"] as const) {
        const variance = name === "meanRounds" ? exact.variance : exact[name] * (1 - exact[name]);
        const error = Math.abs((figures[name] ?? NaN) - exact[name]);
        assert.ok(error <= 4 * Math.sqrt(variance / MATCHES), `${name} is off by ${error}`);
      }
    });
  }

  it("are reported with progress, and a histogram that adds up to the figures", () => {
    const progress: number[] = [];
    const { figures, histogram } = simulate(2, 60, 200, (done) => void progress.push(done));
    const outcomes = histogram.map(({ outcome }) => outcome);
    assert.deepEqual([figures.matches, progress.at(-1)], [200, 200]);
    assert.equal(sum(histogram.map(({ count }) => count)), 200);
    assert.equal(
      sum(histogram.map(({ outcome, count }) => outcome * count)) / 200,
      figures.meanRounds,
    );
    assert.deepEqual(
      outcomes,
      outcomes.toSorted((one, other) => one - other),
    );
  });
});
