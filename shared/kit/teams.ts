import { range } from "../lists.ts";
import type { Result, Seat } from "./contract.ts";

export type Team = 0 | 1;
export const TEAMS: readonly Team[] = [0, 1];

export function teamOf(seat: Seat): Team {
  return seat % 2 === 0 ? 0 : 1;
}

/** Of an odd number of seats, team 0 has one more. */
export function seatsOf(team: Team, seats: number): Seat[] {
  return range(seats).filter((seat) => teamOf(seat) === team);
}

/** The higher score wins for all its team. A draw has everybody first, and no winner. */
export function teamResult(seats: number, [even = 0, odd = 0]: readonly number[]): Result {
  if (even === odd) return { places: range(seats).map(() => 1), winners: [] };
  const best = even > odd ? 0 : 1;
  return {
    places: range(seats).map((seat) => (teamOf(seat) === best ? 1 : 2)),
    winners: seatsOf(best, seats),
  };
}
