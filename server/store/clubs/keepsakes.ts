/** What a club keeps of a match besides its result, for the recap of a party that is long gone. */
import type { Highlights } from "../../../shared/match/highlights.ts";
import type { Club } from "./club.ts";
import type { StoredGame } from "./games.ts";
import type { StoredPerson } from "./people.ts";

const MOST_WORKS = 4;

export type Keepsake = Pick<Highlights, "claims" | "works">;

export interface StaleGame {
  id: string;
  party_id: string;
  stale: number;
}

export function staleGamesOf(club: Club): Promise<StaleGame[]> {
  const query = club.db.selectFrom("club_games").select(["id", "party_id", "stale", "number"]);
  const rows = query.where("club_id", "=", club.id).where("stale", ">", 0).execute();
  // Ordered by the database, it would walk through all the club's games.
  return rows.then((all) => all.toSorted((one, other) => one.number - other.number));
}

export async function markStale(club: Club, partyId: string): Promise<void> {
  await club.db
    .updateTable("club_games")
    .set((it) => ({ stale: it("stale", "+", 1) }))
    .where((it) => it.and({ club_id: club.id, party_id: partyId }))
    .where("title", "is", null)
    .execute();
}

/** False if more has been hidden since `seen` was read. */
export async function markFresh(club: Club, seen: StaleGame): Promise<boolean> {
  const { numUpdatedRows } = await club.db
    .updateTable("club_games")
    .set({ stale: 0 })
    .where((it) => it.and({ club_id: club.id, id: seen.id, stale: seen.stale }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function writeKeepsake(club: Club, game: StoredGame, kept: Keepsake): Promise<void> {
  const { db, id: club_id, people } = club;
  await db
    .updateTable("club_games")
    .set({ claims: JSON.stringify(kept.claims) })
    .where((it) => it.and({ club_id, id: game.id }))
    .execute();
  const place = { club_id, sitting_id: game.id };
  await db
    .deleteFrom("club_works")
    .where((it) => it.and(place))
    .execute();
  const rows = kept.works.flatMap((work, rank) => {
    const ids = work.makers.map((seat) => people.find(game.seats[seat]?.person_id)?.id);
    const row = { ...place, rank, maker_ids: `,${ids.join()},`, document: JSON.stringify(work) };
    return ids.includes(undefined) ? [] : row;
  });
  if (rows.length > 0)
    await db.insertInto("club_works").values(rows.slice(0, MOST_WORKS)).execute();
}

export async function readKeepsake(club: Club, sittingId: string): Promise<Keepsake> {
  const { db, id: club_id } = club;
  const game = await db
    .selectFrom("club_games")
    .select("claims")
    .where((it) => it.and({ club_id, id: sittingId }))
    .executeTakeFirst();
  const works = await db
    .selectFrom("club_works")
    .select("document")
    .where((it) => it.and({ club_id, sitting_id: sittingId }))
    .orderBy("rank")
    .execute();
  return {
    claims: JSON.parse(game?.claims ?? "[]") as Keepsake["claims"],
    works: works.map(({ document }) => JSON.parse(document) as Keepsake["works"][number]),
  };
}

export async function eraseWorks(club: Club, person: StoredPerson): Promise<void> {
  const query = club.db.deleteFrom("club_works").where("club_id", "=", club.id);
  for (const id of club.people.idsOf(person)) {
    await query.where("maker_ids", "like", `%,${id},%`).execute();
  }
}
