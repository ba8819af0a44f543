import {
  itemAt,
  range,
  resultOf,
  Histogram,
  type Simulation,
  type SimulationPlan,
} from "#kit/rules";
import { makeBot } from "./bot.ts";
import { BRAND_IDS, type BrandId } from "./brands.ts";
import type { MowerEvent } from "./events.ts";
import type { MowerOptions } from "./options.ts";
import { setUp, step } from "./rules.ts";
import type { Match } from "./state.ts";

const BAR_SECONDS = 2;

export const simulation: Simulation<MowerOptions> = {
  unit: "matches",
  defaultCount: 150,
  defaults: { bots: "medium" },

  run(plan) {
    const seconds = new Histogram();
    const starts: { brand: BrandId; hasWon: boolean }[] = [];
    let unfinished = 0;
    for (const done of range(plan.count)) {
      const { racers } = playMatch(plan, (event) => {
        if (event.kind === "timed-out") unfinished++;
        if (event.kind !== "finish") return;
        seconds.add(BAR_SECONDS * Math.ceil(event.ms / 1000 / BAR_SECONDS));
      });
      const { places } = resultOf(racers);
      starts.push(...racers.map(({ brand }, at) => ({ brand, hasWon: itemAt(places, at) === 1 })));
      plan.onProgress(done + 1);
    }
    const brands = BRAND_IDS.map((brand) => {
      const own = starts.filter((start) => start.brand === brand);
      return { brand, winRate: own.filter(({ hasWon }) => hasWon).length / (own.length || 1) };
    });
    const unfinishedRate = unfinished / (starts.length * plan.options.rounds);
    return {
      figures: { matches: plan.count, unfinishedRate, brands },
      histogram: seconds.bars,
    };
  },
};

function playMatch(plan: SimulationPlan<MowerOptions>, hear: (event: MowerEvent) => void): Match {
  const { players, options, random, botRandom } = plan;
  const match = setUp(players, options, random);
  const bots = range(players).map((seat) => makeBot(options, seat, botRandom));
  while (match.phase !== "over") {
    // A match is its own view, and bots only read it, so two million copies are spared.
    const inputs = bots.map((bot) => [bot(match)]);
    for (const event of step(match, inputs, random)) hear(event);
  }
  return match;
}
