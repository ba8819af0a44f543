import type { Result, Seat } from "../games/contract.ts";
import { itemAt, placesOf } from "../lists.ts";
import { nameKey } from "../typed/text.ts";
import { OUTSIDER, type Party } from "./party.ts";

const POINTS_BY_PLACE = new Map([
  [1, 3],
  [2, 2],
  [3, 1],
]);

export interface Score {
  name: string;
  badge: number;
  points: number;
  place: number;
}

/** Everyone who has played a game to its end, the best first. Leaving and coming back keeps a score. */
export function scoreboardOf(party: Party): Score[] {
  const byName = new Map<string, Omit<Score, "place">>();
  for (const { players, result } of party.sittings) {
    for (const [seat, { memberId, name, badge, isBot }] of players.entries()) {
      if (!result || isBot || memberId === OUTSIDER) continue;
      const key = nameKey(name);
      const points = (byName.get(key)?.points ?? 0) + pointsFor(result, seat);
      byName.set(key, { name, badge, points });
    }
  }
  const scores = [...byName.values()].toSorted((one, other) => other.points - one.points);
  const places = placesOf(scores, (one, other) => one.points > other.points);
  return scores.map((score, row) => ({ ...score, place: itemAt(places, row) }));
}

/** In a game that nobody won there is no second or third either. */
function pointsFor({ places, winners }: Result, seat: Seat): number {
  return winners.length === 0 ? 0 : (POINTS_BY_PLACE.get(itemAt(places, seat)) ?? 0);
}
