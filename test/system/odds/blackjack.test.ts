import assert from "node:assert/strict";
import blackjack from "../../../games/blackjack/rules/index.ts";
import { randomFrom } from "../../rules/seeded.ts";

const ROUNDS = 200_000;
/** Of one round's winnings under basic strategy, in bets. */
const DEVIATION = 1.15;
/** An ace and a ten, in either order, from six decks: 4.75%. */
const NATURALS = (2 * 24 * 96) / (312 * 311);

function assertNear(measured: number | undefined, known: number, deviation: number): void {
  const tolerance = (3 * deviation) / Math.sqrt(ROUNDS);
  assert.ok(Math.abs((measured ?? NaN) - known) < tolerance, `${measured}, not ${known}`);
}

// Three standard errors are 0.8 points of edge: enough to catch a wrong payout or tie, but not
// to tell the presets apart. That takes `simulate` with millions of rounds.
describe("Blackjack's odds", () => {
  for (const [preset, edge] of [
    ["vegas", 0.0034],
    ["downtown", 0.0064],
    ["european", 0.0054],
  ] as const) {
    it(`are the known house edge and rate of naturals for ${preset}`, () => {
      const { figures } = blackjack.simulation.run({
        players: 1,
        count: ROUNDS,
        options: blackjack.resolveOptions({ preset }),
        random: randomFrom(preset),
        botRandom: randomFrom("bots"),
        onProgress: () => undefined,
      });
      assertNear(figures.houseEdge, edge, DEVIATION);
      assertNear(figures.naturalRate, NATURALS, Math.sqrt(NATURALS * (1 - NATURALS)));
    });
  }
});
