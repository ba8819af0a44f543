/** How the room splits over a pitch, and what that is worth. */
import { range, type Seat } from "#kit/rules";
import type { Vote } from "./show.ts";

export const EVEN_SPLIT = 100;
export const RIGHT_GUESS = 10;

export interface Sides {
  yes: Seat[];
  no: Seat[];
}

export interface Score {
  /** How many said each, not counting the authors. */
  yes: number;
  no: number;
  /** By each author. */
  earned: number;
  guessedRight: Seat[];
}

export function sidesOf(votes: readonly (Vote | null)[], leftOut: readonly Seat[] = []): Sides {
  const seats = range(votes.length).filter((seat) => !leftOut.includes(seat));
  return {
    yes: seats.filter((seat) => votes[seat]?.yes === true),
    no: seats.filter((seat) => votes[seat]?.yes === false),
  };
}

/** The one who stands alone against two or more. */
export function loneIn({ yes, no }: Sides): Seat | undefined {
  const [few, many] = yes.length < no.length ? [yes, no] : [no, yes];
  return few.length === 1 && many.length > 1 ? few[0] : undefined;
}

/** Measured against the most even split that so many voters can make: 2 to 1 is as good as 2 to 2. */
function worthOf(yes: number, no: number): number {
  const fewer = Math.min(yes, no);
  return fewer === 0 ? 0 : Math.round((EVEN_SPLIT * fewer) / Math.floor((yes + no) / 2));
}

export function scoreOf(votes: readonly (Vote | null)[], authors: readonly Seat[]): Score {
  const sides = sidesOf(votes, authors);
  const [yes, no] = [sides.yes.length, sides.no.length];
  // A tie has no majority to guess. Nor has a single voter, who would be guessing their own answer.
  const hasMajority = yes !== no && yes + no > 1;
  const guessedRight = range(votes.length).filter(
    (seat) => hasMajority && !authors.includes(seat) && votes[seat]?.expectsYes === yes > no,
  );
  return { yes, no, earned: worthOf(yes, no), guessedRight };
}

export function gainOf(seat: Seat, score: Score, authors: readonly Seat[]): number {
  if (authors.includes(seat)) return score.earned;
  return score.guessedRight.includes(seat) ? RIGHT_GUESS : 0;
}
