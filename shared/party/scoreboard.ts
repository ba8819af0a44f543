import type { Result, Seat } from "../kit/contract.ts";
import { itemAt, placesOf } from "../lists.ts";
import { findMember, isMember, OUTSIDER } from "./party.ts";
import type { Party, Player } from "./party.ts";
import type { PartyView } from "./schema.ts";
import type { Sitting } from "./sittings.ts";

const POINTS_BY_PLACE = new Map([
  [1, 3],
  [2, 2],
  [3, 1],
]);

/** Somebody's points: for one game, or in all. */
export interface Score extends Omit<Player, "isBot"> {
  points: number;
}

/** What a result is worth to each of the party's people in it. */
export function scoresFor(players: readonly Omit<Player, "isBot">[], result: Result): Score[] {
  return players.flatMap((player, seat) => {
    const { memberId, name, badge } = player;
    const isPerson = memberId !== OUTSIDER && !("isBot" in player && player.isBot);
    return isPerson ? { memberId, name, badge, points: pointsFor(result, seat) } : [];
  });
}

/** To the running totals of a party or of an evening. */
export function addScores(totals: Pick<Party, "scores">, scores: readonly Score[]): void {
  for (const score of scores) {
    const total = totals.scores.find(({ memberId }) => memberId === score.memberId);
    if (total) total.points += score.points;
    else totals.scores.push({ ...score });
  }
}

/** The finale's result ends the evening. */
export function scoreEvening({ evening }: Party, sitting: Sitting): void {
  if (!evening || !sitting.eveningWeight) return;
  evening.gains = (sitting.scores ?? []).map((score) => ({ ...score }));
  addScores(evening, evening.gains);
  evening.played.push(sitting.gameId);
  evening.isOver = sitting.eveningWeight === 2;
}

export function takeBackScores(party: Party, scores: readonly Score[] = []): void {
  addScores(
    party,
    scores.map((score) => ({ ...score, points: -score.points })),
  );
}

/** Everyone who has played a game to its end, the best first. */
export function scoreboardOf(party: Party): PartyView["scoreboard"] {
  return rankByPoints(party.scores).map(({ memberId, points, place, ...then }) => {
    const { name, badge } = findMember(party, memberId) ?? then;
    return { name, badge, points, place, ...(!isMember(party, memberId) && { hasLeft: true }) };
  });
}

/** The best first. Equals share a place, and keep their order. */
export function rankByPoints<Row extends { points: number }>(
  rows: readonly Row[],
): (Row & { place: number })[] {
  const sorted = rows.toSorted((one, other) => other.points - one.points);
  const places = placesOf(sorted, (one, other) => one.points > other.points);
  return sorted.map((row, at) => ({ ...row, place: itemAt(places, at) }));
}

/** Points are for beating somebody, or alone for beating the game. If nobody won there are none. */
export function pointsFor({ places, winners }: Result, seat: Seat): number {
  const place = itemAt(places, seat);
  const hasBeaten = places.length === 1 || places.some((other) => other === 0 || other > place);
  return hasBeaten && winners.length > 0 ? (POINTS_BY_PLACE.get(place) ?? 0) : 0;
}
