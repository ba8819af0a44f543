import { Histogram, type Simulation } from "#kit/rules";
import { botAction } from "./bot.ts";
import { apply, result, setUp, type SpaceRaceOptions } from "./rules.ts";

export const simulation: Simulation<SpaceRaceOptions> = {
  unit: "matches",
  defaultCount: 100_000,

  run(plan) {
    const lengths = new Histogram();
    let rounds = 0;
    let sharedWins = 0;
    let noWinners = 0;

    for (let played = 1; played <= plan.count; played++) {
      const race = setUp(plan.players, plan.options);
      while (!result(race)) apply(race, 0, botAction(), plan.random);
      const winners = result(race)?.winners.length ?? 0;
      if (winners > 1) sharedWins++;
      if (winners === 0) noWinners++;
      rounds += race.round;
      lengths.add(race.round);
      plan.onProgress(played);
    }

    return {
      figures: {
        matches: plan.count,
        meanRounds: rounds / plan.count,
        sharedWinRate: sharedWins / plan.count,
        noWinnerRate: noWinners / plan.count,
      },
      histogram: lengths.bars,
    };
  },
};
