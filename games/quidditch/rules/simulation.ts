import {
  itemAt,
  median,
  range,
  Histogram,
  TICKS_PER_SECOND,
  type Row,
  type Simulation,
  type SimulationPlan,
} from "#kit/rules";
import { makeBot } from "./bot.ts";
import type { QuidditchOptions } from "./options.ts";
import { NOBODY, setUp, step } from "./rules.ts";
import type { LevelCardView } from "./schema.ts";
import { view } from "./view.ts";

const BAR_SECONDS = 3;

export const simulation: Simulation<QuidditchOptions> = {
  unit: "matches",
  defaultCount: 300,
  defaults: { bots: "medium" },

  run(plan) {
    const catches = new Histogram();
    const matches = range(plan.count).map((done) => {
      const cards = playMatch(plan);
      for (const { catcher, ticks } of cards) {
        if (catcher !== NOBODY)
          catches.add(BAR_SECONDS * Math.ceil(ticks / TICKS_PER_SECOND / BAR_SECONDS));
      }
      plan.onProgress(done + 1);
      return cards;
    });
    const levels = plan.options.levels.map(({ number }, at) =>
      figuresOf(
        number,
        matches.map((cards) => itemAt(cards, at)),
      ),
    );
    return { figures: { matches: plan.count, levels }, histogram: catches.bars };
  },
};

function playMatch(plan: SimulationPlan<QuidditchOptions>): LevelCardView[] {
  const { players, options, random, botRandom } = plan;
  const match = setUp(players, options);
  const bots = range(players).map((seat) => makeBot(options, seat, botRandom));
  while (match.phase !== "over") {
    // Half of all ticks are countdowns and cards, when a bot has nothing to decide.
    const shown = match.phase === "flying" ? view(match) : undefined;
    step(match, shown ? bots.map((bot) => [bot(shown)]) : [], random);
  }
  return match.cards;
}

/** The medians are of the catches, and the moves are the catcher's. */
function figuresOf(level: number, cards: readonly LevelCardView[]): Row {
  const caught = cards.filter(({ catcher }) => catcher !== NOBODY);
  return {
    level,
    medianSeconds: median(caught.map(({ ticks }) => ticks)) / TICKS_PER_SECOND,
    medianMoves: median(caught.map(({ moves, catcher }) => itemAt(moves, catcher))),
    firstSeatWinRate: caught.filter(({ catcher }) => catcher === 0).length / (caught.length || 1),
    uncaughtRate: (cards.length - caught.length) / cards.length,
  };
}
