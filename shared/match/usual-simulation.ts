import type { AnyGame } from "../kit/contract.ts";
import type { Options } from "../kit/options.ts";
import { seedFromText } from "../kit/random.ts";
import { median, Histogram, type Simulation } from "../kit/simulation.ts";
import { range, sum } from "../lists.ts";
import { rehearse, type Rehearsal } from "./rehearsal.ts";

/** For any game with bots: whether a seat is favoured, how long it lasts, and who is kept waiting. */
export function usualSimulation(game: AnyGame): Simulation<Options> {
  return {
    unit: "matches",
    defaultCount: game.kind === "turn" ? 1000 : 20,
    run({ players, count, options, random, botRandom, onProgress }) {
      const seats = range(players).map((badge) => ({ name: "", badge, isBot: true }));
      const stem = random.below(2 ** 32);
      const matches = range(count).map((number) => {
        const seed = seedFromText(`${stem} ${number}`);
        onProgress(number);
        return rehearse(game, { seats, options, seed }, botRandom);
      });
      const lengths = new Histogram();
      for (const { seconds } of matches) lengths.add(Math.round(seconds / 60));
      const winsOf = (seat: number): number =>
        matches.filter(({ result }) => result.winners.includes(seat)).length;
      return {
        figures: {
          matches: count,
          seatWinRates: range(players).map((seat) => winsOf(seat) / count),
          medianMinutes: median(matches.map(({ seconds }) => seconds / 60)),
          ...(game.kind === "turn" && turnFigures(matches)),
        },
        histogram: lengths.bars,
      };
    },
  };
}

function turnFigures(matches: readonly Rehearsal[]): Record<string, number> {
  const turns = matches.flatMap((match) => match.turns ?? []);
  const minutes = sum(matches.map(({ seconds }) => seconds / 60));
  return {
    decisionsPerMinute: sum(turns.map((it) => it.fewestDecisions)) / minutes,
    longestWaitSeconds: turns.reduce((most, it) => Math.max(most, it.longestWaitSeconds), 0),
  };
}
