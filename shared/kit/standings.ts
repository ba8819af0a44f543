import type { Result } from "./contract.ts";
import { firstsOf, itemAt, placesOf, range, sum } from "../lists.ts";

/** In place of a time that there is not yet. */
export const NO_TIME = 0;

/** A competitor's times in ms, one for each round. */
export interface Timed {
  readonly times: readonly number[];
}

export interface Standing {
  /** An index into those that were ranked. */
  competitor: number;
  /** From 1. Someone who is incomplete has 0, and no gap. */
  place: number;
  total: number;
  gap: number;
}

/**
 * From the best to the worst: the lowest total first, and last those who lack a time. A round for
 * which nobody has a time has not been run yet, and counts against nobody.
 */
export function standingsOf(competitors: readonly Timed[]): Standing[] {
  const run = range(competitors[0]?.times.length ?? 0).filter((round) =>
    competitors.some(({ times }) => times[round] !== NO_TIME),
  );
  const rows = competitors
    .map(({ times }, competitor) => {
      const missing = run.filter((round) => times[round] === NO_TIME).length;
      return { competitor, total: sum(times), missing };
    })
    .toSorted((one, other) => one.missing - other.missing || one.total - other.total);

  const complete = rows.filter(({ missing }) => missing === 0 && run.length > 0);
  const places = placesOf(complete, (one, other) => one.total < other.total);
  return rows.map(({ competitor, total }, row) => {
    const place = places[row] ?? 0;
    return { competitor, total, place, gap: place > 0 ? total - itemAt(complete, 0).total : 0 };
  });
}

export function resultOf(competitors: readonly Timed[]): Result {
  const places = standingsOf(competitors)
    .toSorted((one, other) => one.competitor - other.competitor)
    .map(({ place }) => place);
  return { places, winners: firstsOf(places) };
}
