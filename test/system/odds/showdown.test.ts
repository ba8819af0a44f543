import assert from "node:assert/strict";
import showdown from "../../../games/blackjack/showdown/rules/index.ts";
import { range, sum } from "../../../shared/lists.ts";
import { usualSimulation } from "../../../shared/match/usual-simulation.ts";
import { randomFrom } from "../../rules/seeded.ts";
import { gameById } from "../../support/catalog.ts";

interface Figures {
  seatWinRates: number[];
  medianMinutes: number;
  decisionsPerMinute: number;
  longestWaitSeconds: number;
}

function simulate(players: number, count: number, chosen = {}): Figures {
  const game = gameById("blackjack/showdown");
  const { figures } = usualSimulation(game).run({
    players,
    count,
    options: game.resolveOptions(chosen),
    random: randomFrom("showdown"),
    botRandom: randomFrom("bots"),
    onProgress: () => undefined,
  });
  return figures as unknown as Figures;
}

describe("Showdown's odds", () => {
  for (const players of [2, 4, 10, 12]) {
    it(`keep ${players} people busy for 5 to 10 minutes, as its card says`, () => {
      const { medianMinutes, decisionsPerMinute, longestWaitSeconds } = simulate(players, 30);
      const { minutes } = showdown.box;
      assert.ok(medianMinutes >= 5 && medianMinutes <= 10, `${medianMinutes} minutes`);
      assert.ok(Math.abs(medianMinutes - minutes) <= minutes / 3, `${medianMinutes} minutes`);
      assert.ok(decisionsPerMinute >= 2, `${decisionsPerMinute} decisions a minute`);
      assert.ok(longestWaitSeconds < 20, `A wait of ${longestWaitSeconds} s`);
    });
  }

  it("give a hard bot half as much again as its share against easy ones", () => {
    const [ofFour = 0] = simulate(4, 300, { bots: "hard,easy,easy,easy" }).seatWinRates;
    assert.ok(ofFour >= 1.5 / 4, `It wins ${ofFour}`);
  });

  // A seat's luck is the same in every round, so short matches do, and more of them fit.
  for (const [players, count] of [
    [2, 3000],
    [4, 2500],
    [12, 1200],
  ] as const) {
    it(`favour none of ${players} seats by more than 3 points`, () => {
      const { seatWinRates } = simulate(players, count, { rounds: 2 });
      const mean = sum(seatWinRates) / players;
      for (const rate of seatWinRates)
        assert.ok(Math.abs(rate - mean) <= 0.03, seatWinRates.join());
    });
  }

  it("deal naturals as often as a single deck does", () => {
    const random = randomFrom("naturals");
    const dealt = range(2000).flatMap(() => {
      const table = showdown.setUp(12, showdown.resolveOptions({ rounds: 1 }), random);
      showdown.timeUp?.(table, random);
      return showdown.view(table).players.map(({ hands }) => Number(hands[0]?.total === 21));
    });
    // Four aces and sixteen tens, in either order. The standard error is 0.0014.
    assert.ok(Math.abs(sum(dealt) / dealt.length - (2 * 4 * 16) / (52 * 51)) < 0.005);
  });
});
