import assert from "node:assert/strict";
import { usualSimulation } from "../../../shared/match/usual-simulation.ts";
import { randomFrom } from "../../rules/seeded.ts";
import { gameById } from "../../support/catalog.ts";

const game = gameById("mower/turf-war");

/** Of the even seats and the odd ones, with the shortest rounds. */
function winRates(players: number, bots: string, count: number): number[] {
  const { figures } = usualSimulation(game).run({
    players,
    count,
    options: game.resolveOptions({ bots, seconds: 20 }),
    random: randomFrom(`turf ${players}`),
    botRandom: randomFrom(bots),
    onProgress: () => undefined,
  });
  return (figures as { seatWinRates: number[] }).seatWinRates.slice(0, 2);
}

describe("The odds of Turf War", function () {
  this.timeout(120_000);

  for (const players of [2, 5, 12]) {
    it(`favour hard bots over easy ones from either end, among ${players}`, () => {
      assert.ok(winRates(players, "hard,easy", 5)[0]! >= 0.8);
      assert.ok(winRates(players, "easy,hard", 5)[1]! >= 0.8);
    });
  }

  // The rules' tests show the symmetry itself. This would catch a robot that is not a bot's equal.
  it("are even for two against one and the robot, to within three standard errors", () => {
    const matches = 300;
    const [even = 0, odd = 0] = winRates(3, "medium", matches);
    assert.ok(Math.abs(even - odd) < 3 / Math.sqrt(matches), `${even} against ${odd}`);
  });
});
