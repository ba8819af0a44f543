import { range } from "../lists.ts";

/** How many colours there are, and how many emblems. A badge is a number for one of each. */
const KINDS = 8;
const BADGES = range(KINDS * KINDS);

export function colourOf(badge: number): number {
  return badge % KINDS;
}

export function emblemOf(badge: number): number {
  return (badge + Math.floor(badge / KINDS)) % KINDS;
}

/** Whether a badge differs from all the others in colour and in emblem. */
export function standsOut(badge: number, others: readonly number[]): boolean {
  return others.every(
    (other) => colourOf(other) !== colourOf(badge) && emblemOf(other) !== emblemOf(badge),
  );
}

/** A badge that nobody in the party wears, and that stands out at the table if one can. */
export function pickBadge(atTable: readonly number[], inParty: readonly number[]): number {
  const unworn = BADGES.filter((badge) => !inParty.includes(badge));
  const distinct = (unworn.length > 0 ? unworn : BADGES).find((badge) => standsOut(badge, atTable));
  return distinct ?? unworn[0] ?? inParty.length % BADGES.length;
}
