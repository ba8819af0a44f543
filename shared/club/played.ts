/** A party's results, as its club keeps them. */
import { sum } from "../lists.ts";
import { nextBout, type Party } from "../party/party.ts";
import type { Score } from "../party/scoreboard.ts";
import type { Sitting } from "../party/sittings.ts";

/** A knock-out's bouts give no points: those come at its end, as a bonus that is no game. */
export type PlayedKind = "game" | "bout" | "bonus";

interface PlayedSeat {
  memberId: number;
  name: string;
  /** From 1, or 0 for a seat that was not ranked. */
  place: number;
  isWinner: boolean;
  points: number;
}

export interface Played {
  /** The sitting's, or one made from it. */
  id: string;
  kind: PlayedKind;
  gameId: string;
  mode?: string;
  title?: string;
  weight: number;
  /** Only for one that was over before the club began. */
  playedAt?: number;
  seats: PlayedSeat[];
}

/** Those that the party's document still holds, and that may yet change. */
export function latestPlayed(party: Party): Played[] {
  return [...party.sittings.flatMap(playedAt), ...knockOutBonus(party)];
}

/** A new club's table starts as the party's scoreboard, whatever that has come from. */
export function allPlayed(party: Party, earlier: readonly Sitting[], now: number): Played[] {
  const dated = [...earlier, ...party.sittings].flatMap((sitting) =>
    playedAt(sitting).map((it) => ({ ...it, playedAt: sitting.startedAt || now })),
  );
  const latest = { playedAt: dated.at(-1)?.playedAt };
  const known = [...dated, ...knockOutBonus(party).map((it) => ({ ...it, ...latest }))];
  const seats = known.flatMap((it) => it.seats);
  const rest = [...party.scores, ...seats].flatMap(({ memberId, name }, at, all) => {
    const pointsIn = (rows: readonly Omit<Score, "badge">[]): number =>
      sum(rows.filter((it) => it.memberId === memberId).map((it) => it.points));
    const points = pointsIn(party.scores) - pointsIn(seats);
    const isFirst = all.findIndex((it) => it.memberId === memberId) === at;
    return isFirst && points !== 0 ? { memberId, name, points } : [];
  });
  const carried = { ...bonus(`${party.id}-earlier`, "", rest), ...latest };
  return rest.length > 0 ? [...known, carried] : known;
}

function playedAt(sitting: Sitting): Played[] {
  const { id, gameId, mode, title, result, players, scores = [] } = sitting;
  if (!result) return [];
  const seats = players.map(({ memberId, name }, seat) => ({
    memberId,
    name,
    place: result.places[seat] ?? 0,
    isWinner: result.winners.includes(seat),
    points: scores.find((score) => score.memberId === memberId)?.points ?? 0,
  }));
  const kind = sitting.isBout ? "bout" : "game";
  return [{ id, kind, gameId, mode, title, weight: sitting.eveningWeight ?? 1, seats }];
}

/** It has no seats until the final is decided, and none again if that is corrected to a draw. */
function knockOutBonus(party: Party): Played[] {
  const bouts = party.knockOut?.flat() ?? [];
  const id = bouts.findLast(({ sittingId }) => sittingId)?.sittingId;
  const scores = nextBout(party) ? [] : (bouts.at(-1)?.scores ?? []);
  return id ? [bonus(`${id}-knock-out`, party.gameId, scores)] : [];
}

function bonus(id: string, gameId: string, scores: readonly Omit<Score, "badge">[]): Played {
  const seats = scores.map(({ memberId, name, points }) => {
    return { memberId, name, place: 0, isWinner: false, points };
  });
  return { id, kind: "bonus", gameId, weight: 1, seats };
}
