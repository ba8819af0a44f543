import type { NightView } from "../../shared/club/view.ts";
import { itemAt } from "../../shared/lists.ts";
import { composeRecap, type RecappedGame } from "../../shared/party/recap.ts";
import { rankByPoints } from "../../shared/party/scoreboard.ts";
import type { Club } from "../store/clubs/club.ts";
import { findGames, type StoredGame } from "../store/clubs/games.ts";
import { readKeepsake } from "../store/clubs/keepsakes.ts";
import type { Night } from "./ledger.ts";

/** Put together as it is read, so it follows corrections, merges and changes of name. */
export async function viewNight(club: Club, night: Night): Promise<NightView> {
  const all = await findGames(club, "night_id", night.id);
  const games = all.filter(({ kind }) => kind !== "bonus");
  const party = club.db
    .selectFrom("parties")
    .select("id")
    .where("id", "=", itemAt(all, 0).party_id);
  const hasMatches = (await party.executeTakeFirst()) !== undefined;
  const recapped: RecappedGame[] = [];
  for (const game of games) {
    const { id, game_id: gameId, mode, title, seats } = game;
    const winners = seats.filter((it) => it.is_winner).map((it) => club.nameAt(it));
    const which = title ? { title } : { ...(hasMatches && { matchId: id }), ...(mode && { mode }) };
    recapped.push({
      game: { gameId, ...which, winners },
      personIds: seats.map(({ person_id }) => club.people.find(person_id)?.id),
      highlights: title ? undefined : await readKeepsake(club, id),
    });
  }
  return {
    recap: composeRecap(night, peopleAt(club, night, games), recapped),
    tableTops: games.flatMap(({ id: sittingId, title, seats }) => {
      const rows = seats.map((it) => {
        return { seat: it.seat, name: club.nameAt(it), isWinner: it.is_winner === 1 };
      });
      return title ? { sittingId, title, seats: rows } : [];
    }),
  };
}

function peopleAt(
  { people }: Club,
  night: Night,
  games: readonly StoredGame[],
): Parameters<typeof composeRecap>[1] {
  const players = new Set(
    games.flatMap(({ seats }) => seats.map((it) => people.find(it.person_id))),
  );
  const rows = night.rows
    .flatMap(([id, points]) => {
      const person = people.find(id);
      return person ? { person, points, hasPlayed: players.has(person) } : [];
    })
    .toSorted((one, other) => +other.hasPlayed - +one.hasPlayed);
  return rankByPoints(rows).map(
    ({ person: { id, name, badge, face }, points, place, hasPlayed }) => {
      return { id, name, badge, face, points, place: hasPlayed ? place : 0 };
    },
  );
}
