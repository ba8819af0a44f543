import assert from "node:assert/strict";
import { sum } from "../../../shared/lists.ts";
import { usualSimulation } from "../../../shared/match/usual-simulation.ts";
import { randomFrom } from "../../rules/seeded.ts";
import { gameById } from "../../support/catalog.ts";

const mutiny = gameById("space-race/mutiny");

interface Figures {
  seatWinRates: number[];
  medianMinutes: number;
  decisionsPerMinute: number;
  longestWaitSeconds: number;
}

function simulate(players: number, count: number, bots = "medium"): Figures {
  const { figures } = usualSimulation(mutiny).run({
    players,
    count,
    options: mutiny.resolveOptions({ bots }),
    random: randomFrom(`${players} ${bots}`),
    botRandom: randomFrom("bots"),
    onProgress: () => undefined,
  });
  return figures as unknown as Figures;
}

describe("A Mutiny cup among bots", () => {
  for (const players of [2, 4, 10, 12]) {
    it(`keeps ${players} busy for 5 to 10 minutes, and about as long as its card says`, () => {
      const { medianMinutes, decisionsPerMinute, longestWaitSeconds } = simulate(players, 60);
      assert.ok(medianMinutes >= 5 && medianMinutes <= 10, `${medianMinutes} minutes`);
      assert.ok(Math.abs(medianMinutes - mutiny.box.minutes) <= 1, `${medianMinutes} minutes`);
      assert.ok(decisionsPerMinute >= 2, `${decisionsPerMinute} decisions a minute`);
      assert.ok(longestWaitSeconds < 20, `A wait of ${longestWaitSeconds} s`);
    });
  }

  for (const seat of [0, 1, 2, 3]) {
    it(`gives a hard bot in seat ${seat} twice its share against three easy ones`, () => {
      const bots = ["easy", "easy", "easy", "easy"].with(seat, "hard").join();
      const rate = simulate(4, 150, bots).seatWinRates[seat]!;
      assert.ok(rate >= 0.5, `It wins ${rate}`);
    });
  }

  it("ranks medium between the two", () => {
    const [hard = 0, medium = 0, easy = 0] = simulate(3, 400, "hard,medium,easy").seatWinRates;
    assert.ok(hard > medium && medium > easy, `They win ${hard}, ${medium} and ${easy}`);
  });

  // At these counts, 3 points are some three standard errors.
  for (const [players, count] of [
    [2, 2500],
    [4, 2000],
    [12, 750],
  ] as const) {
    it(`favours none of ${players} seats by 3 points, and is seldom shared`, () => {
      const { seatWinRates } = simulate(players, count);
      const isFair = seatWinRates.every((rate) => Math.abs(rate - 1 / players) <= 0.03);
      assert.ok(isFair, `They win ${seatWinRates.join(", ")}`);
      assert.ok(sum(seatWinRates) < 1.01, `${sum(seatWinRates)} winners a cup`);
    });
  }
});
