/** Whether one fact gives another away, judged by their values in many matches. */
import { sum } from "../../shared/lists.ts";
import type { Value } from "./facts.ts";

/** How unlikely it must be that two unrelated facts would agree so well. */
const BEYOND_CHANCE = 1e-10;
/** A clue that is seldom the same twice fits any secret. */
const LEAST_REPEATS = 30;
/** A text with more values is taken for prose, such as a question that suits the secret. */
const MOST_LABELS = 8;

type Clues = readonly (Value | undefined)[];

export function isCopy(clues: Clues, secrets: readonly Value[]): boolean {
  if (!secrets.every((secret, at) => secret === clues[at])) return false;
  return productOf(sharesOf(secrets).map((it) => it ** (it * secrets.length))) < BEYOND_CHANCE;
}

/** Whether it is a copy, or the same clue always comes with the same secret. */
export function givesAway(clues: Clues, secrets: readonly Value[]): boolean {
  const meanings = new Map<Value | undefined, Value>();
  for (const [at, secret] of secrets.entries()) {
    if ((meanings.get(clues[at]) ?? secret) !== secret) return false;
    meanings.set(clues[at], secret);
  }
  if (isCopy(clues, secrets)) return true;
  const isProse = meanings.size > MOST_LABELS && clues.some((it) => typeof it === "string");
  if (isProse || secrets.length - meanings.size < LEAST_REPEATS) return false;
  const shares = sharesOf(secrets);
  const allAlike = (count: number): number => sum(shares.map((share) => share ** count));
  return productOf(countsOf(clues).map(allAlike)) < BEYOND_CHANCE;
}

function countsOf(values: Clues): number[] {
  const counts = new Map<Value | undefined, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()];
}

function sharesOf(values: Clues): number[] {
  return countsOf(values).map((count) => count / values.length);
}

function productOf(numbers: readonly number[]): number {
  return numbers.reduce((product, number) => product * number, 1);
}
