import { itemAt, seatsOf, teamOf, TEAMS, type Seat, type Team } from "#kit/rules";
import type { BeatersTuning } from "./options.ts";

/** The house makes up the numbers, until the sides are as large and each has a beater. */
export function playersFor(seats: number): number {
  return Math.max(4, seats + (seats % 2));
}

/** By side. Each goes through its seats in turn, and the house never flies. */
export function seekersOn(levelIndex: number, seats: number): Seat[] {
  return TEAMS.map((team) => {
    const side = seatsOf(team, seats);
    return itemAt(side, levelIndex % side.length);
  });
}

/** It grows with the sides, so that a full room does not bury the pitch in bludgers. */
export function coolDownFor(players: number, tuning: BeatersTuning): number {
  return tuning.coolDownTicks + tuning.coolDownTicksEach * (players / 2 - 1);
}

export function rivalsOf(seat: Seat): Team {
  return teamOf(seat + 1);
}
