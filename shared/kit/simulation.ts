import type { Random } from "./random.ts";
import type { Range } from "../typed/numbers.ts";

export interface SimulationPlan<Options> {
  players: number;
  /** How many of the simulation's `unit` to play. */
  count: number;
  options: Options;
  random: Random;
  botRandom: Random;
  onProgress: (done: number) => void;
}

/** A line of a table, such as one level's figures. */
export type Row = Record<string, number | string>;

export interface SimulationReport {
  /** Exactly what `simulate --json` prints. */
  figures: Record<string, number | number[] | Row[]>;
  /** How often each outcome came up, in the order to draw them. */
  histogram: { outcome: number; count: number }[];
}

/** Bots playing with no server, and what is worth counting while they do. */
export interface Simulation<Options> {
  readonly unit: "matches" | "rounds";
  readonly defaultCount: number;
  /** Where the figures are not for every size of table that the game allows. */
  readonly players?: Range;
  /** Where the bots should be other than in a party, unless the caller says. */
  readonly defaults?: Partial<Options>;
  run(plan: SimulationPlan<Options>): SimulationReport;
}

export class Histogram {
  private readonly counts = new Map<number, number>();

  add(outcome: number): void {
    this.counts.set(outcome, (this.counts.get(outcome) ?? 0) + 1);
  }

  get bars(): SimulationReport["histogram"] {
    return Array.from(this.counts, ([outcome, count]) => ({ outcome, count })).toSorted(
      (one, other) => one.outcome - other.outcome,
    );
  }
}

/** 0 for no numbers at all, since JSON has no NaN. */
export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
