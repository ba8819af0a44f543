import { Random, seedFromText } from "../../shared/kit/random.ts";

/** For `fc.assert`: every run tries the same cases, so a failure can always be repeated. */
export const SEEDED = { seed: 55, numRuns: 200 };

export function randomFrom(text: string): Random {
  return new Random(seedFromText(text));
}

/** Randomness that gives just these numbers, and fails if asked for more. */
export class Rigged extends Random {
  private readonly numbers: number[];

  constructor(numbers: readonly number[]) {
    super("00".repeat(32));
    this.numbers = [...numbers];
  }

  override below(bound: number): number {
    const next = this.numbers.shift();
    if (next === undefined || next >= bound) throw new Error(`Rigged ${next} below ${bound}`);
    return next;
  }
}
