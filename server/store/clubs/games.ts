/** A club's results: the one truth from which its tables and ratings follow. */
import type { Selectable } from "kysely";
import type { Played } from "../../../shared/club/played.ts";
import type { ClubUpdate } from "../../../shared/club/update.ts";
import { NIGHT_MS } from "../../../shared/party/club.ts";
import type { Tables } from "../tables.ts";
import type { Club } from "./club.ts";
import type { Guests } from "./guests.ts";

/** As many take a few milliseconds to read, with thirty seats each. */
const PAGE = 20;
const COLUMNS = [
  "id",
  "number",
  "night_id",
  "party_id",
  "theme",
  "kind",
  "game_id",
  "mode",
  "title",
  "weight",
  "played_at",
  "present_ids",
] as const;

export type StoredSeat = Omit<Selectable<Tables["club_results"]>, "club_id">;
export type StoredGame = Pick<Tables["club_games"], (typeof COLUMNS)[number]> & {
  seats: StoredSeat[];
};

/** Written again under the same id, it is a correction, and counts once all the same. */
export async function writeGame(
  club: Club,
  guests: Guests,
  update: ClubUpdate,
  played: Played,
): Promise<void> {
  const [known] = await findGames(club, "id", played.id);
  if (known) await club.voidLedger();
  else if (played.seats.length > 0) await insertGame(club, guests, update, played);
  await writeSeats(
    club,
    played.id,
    played.seats.map(({ memberId, name, place, isWinner, points }, seat) => {
      const person_id = guests.personIdOf(memberId) ?? null;
      const who = { person_id, name: person_id === null ? name : null };
      return { sitting_id: played.id, seat, ...who, place, is_winner: Number(isWinner), points };
    }),
  );
}

export async function writeSeats(
  club: Club,
  sittingId: string,
  seats: StoredSeat[],
): Promise<void> {
  const { db, id: club_id } = club;
  await db
    .deleteFrom("club_results")
    .where((it) => it.and({ club_id, sitting_id: sittingId }))
    .execute();
  const rows = seats.map((seat) => ({ ...seat, club_id }));
  if (rows.length > 0) await db.insertInto("club_results").values(rows).execute();
}

async function insertGame(
  club: Club,
  guests: Guests,
  { partyId, theme, presentIds }: ClubUpdate,
  played: Played,
): Promise<void> {
  const { id, kind, gameId, mode, title, weight, playedAt = Date.now() } = played;
  const latest = await club.db
    .selectFrom("club_games")
    .select(["night_id", "played_at"])
    .where((it) => it.and({ club_id: club.id, party_id: partyId }))
    .orderBy("number", "desc")
    .limit(1)
    .executeTakeFirst();
  const isSameNight = latest && playedAt - Date.parse(latest.played_at) < NIGHT_MS;
  const isTonight = Date.now() - playedAt < NIGHT_MS;
  const present = isTonight ? presentIds.flatMap((it) => guests.personIdOf(it) ?? []) : [];
  await club.change({ last_game: club.row.last_game + 1 });
  await club.db
    .insertInto("club_games")
    .values({
      club_id: club.id,
      id,
      number: club.row.last_game,
      night_id: isSameNight ? latest.night_id : id,
      party_id: partyId,
      theme,
      kind,
      game_id: gameId,
      mode,
      title,
      weight,
      played_at: new Date(playedAt).toISOString(),
      present_ids: JSON.stringify(present),
      stale: Number(kind !== "bonus" && !title),
    })
    .execute();
}

export async function findGames(
  club: Club,
  key: "id" | "night_id",
  value: string,
): Promise<StoredGame[]> {
  const query = club.db.selectFrom("club_games").select(COLUMNS).where("club_id", "=", club.id);
  return withSeats(club, await query.where(key, "=", value).orderBy("number").execute());
}

/** In order, from the one after `number` to the latest that `club` knows of. */
export async function* gamesAfter(club: Club, number: number): AsyncGenerator<StoredGame> {
  const query = club.db.selectFrom("club_games").select(COLUMNS).where("club_id", "=", club.id);
  for (let from = number; from < club.row.last_game; from += PAGE) {
    const to = Math.min(from + PAGE, club.row.last_game);
    const page = query.where("number", ">", from).where("number", "<=", to).orderBy("number");
    yield* await withSeats(club, await page.execute());
  }
}

async function withSeats(club: Club, games: Omit<StoredGame, "seats">[]): Promise<StoredGame[]> {
  if (games.length === 0) return [];
  const seats = await club.db
    .selectFrom("club_results")
    .select(["sitting_id", "seat", "person_id", "name", "place", "is_winner", "points"])
    .where("club_id", "=", club.id)
    .where(
      "sitting_id",
      "in",
      games.map(({ id }) => id),
    )
    .orderBy("sitting_id")
    .orderBy("seat")
    .execute();
  return games.map((game) => ({ ...game, seats: seats.filter((it) => it.sitting_id === game.id) }));
}
