import type { Finisher } from "../../kit/contract.ts";

const STEPS = 3;

interface Podium {
  winners: string[];
  onPodium: Finisher[];
  alsoRans: Finisher[];
  /** More have won than there are steps. */
  isCrowded: boolean;
}

/** Equals stand there together or not at all, and those who came first always do. */
export function podiumOf(finishers: readonly Finisher[]): Podium {
  const winners = finishers.filter(({ hasWon }) => hasWon).map(({ name }) => name);
  const ranked = finishers.toSorted((one, other) => one.place - other.place);
  const placeWithout = ranked[STEPS]?.place ?? Infinity;
  // With no winner there is no podium, and nobody is first.
  const onPodium = ranked.filter(
    ({ place }) => winners.length > 0 && (place < placeWithout || place === ranked[0]?.place),
  );
  const alsoRans = ranked.slice(onPodium.length);
  return { winners, onPodium, alsoRans, isCrowded: onPodium.length > STEPS };
}

/**
 * When a place is shown, as a share of the whole reveal. The last comes at once and the first at 1,
 * after a beat. The gaps widen towards the top, so that thirty take no longer than three.
 */
export function cueOf(place: number, places: readonly number[]): number {
  const better = new Set(places.filter((it) => it < place)).size;
  return better === 0 ? 1 : 0.6 * (1 / better - 1 / (new Set(places).size - 1));
}

/** Whether there is a winner to hold back while the others are shown. */
export function hasSuspense(finishers: readonly Finisher[]): boolean {
  return finishers.some(({ hasWon }) => hasWon) && finishers.some(({ hasWon }) => !hasWon);
}
