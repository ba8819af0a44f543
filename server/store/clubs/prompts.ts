/** A club keeps the prompts that are written at its parties, and hands them to the next. */
import type { ShelfView } from "../../../shared/club/view.ts";
import { PROMPT_LIMITS } from "../../../shared/limits.ts";
import type { Db } from "../tables.ts";
import { Club } from "./club.ts";
import { Guests } from "./guests.ts";
import type { StoredPerson } from "./people.ts";

/** For each game. The rest of a party's room is left for new ones. */
const MOST_HANDED_ON = PROMPT_LIMITS.party - 200;
/** No member has it, and so none of those that the club has handed on is taken for a new one. */
const FROM_THE_CLUB = 0;

export interface ClubPrompt {
  game_id: string;
  key: string;
  text: string;
  person_id: number;
}

/** For the transaction in which a party's prompts change. Most parties have no club. */
export async function followPartyPrompts(
  db: Db,
  partyId: string,
  change: { added?: readonly number[]; removed?: readonly number[] },
): Promise<void> {
  const query = db.selectFrom("club_guests").select("club_id").where("party_id", "=", partyId);
  const link = await query.limit(1).executeTakeFirst();
  const club = link && (await Club.lock(db, link.club_id));
  if (!club) return;
  if (change.added)
    await keepPrompts(club, await Guests.read(club, partyId), partyId, change.added);
  if (!change.removed) return;
  await db
    .deleteFrom("club_prompts")
    .where((it) => it.and({ club_id: club.id, party_id: partyId }))
    .where("number", "in", change.removed)
    .execute();
}

/** Without `numbers`, all of the party's. */
export async function keepPrompts(
  club: Club,
  guests: Guests,
  partyId: string,
  numbers?: readonly number[],
): Promise<void> {
  const all = club.db.selectFrom("prompts").selectAll().where("party_id", "=", partyId);
  const prompts = await (numbers ? all.where("number", "in", numbers) : all).execute();
  const made_at = new Date().toISOString();
  const rows = prompts.flatMap(({ member_id, is_from_pack: _pack, ...prompt }) => {
    const person = club.people.findMember(guests.personIdOf(member_id));
    return person ? { ...prompt, club_id: club.id, person_id: person.id, made_at } : [];
  });
  if (rows.length === 0) return;
  const query = club.db.insertInto("club_prompts").values(rows);
  await query.onConflict((conflict) => conflict.doNothing()).execute();
}

/** The new party gets the latest as a pack, and knows which prompts the one before has seen. */
export async function handPromptsOn(
  club: Club,
  fromPartyId: string,
  party_id: string,
): Promise<void> {
  const { db } = club;
  let number = 0;
  for (const prompts of byGame(await promptsOf(club)).values()) {
    const rows = prompts.slice(-MOST_HANDED_ON).map(({ game_id, key, text }) => {
      const origin = { member_id: FROM_THE_CLUB, is_from_pack: 1 };
      return { party_id, number: number++, game_id, key, text, ...origin };
    });
    await db.insertInto("prompts").values(rows).execute();
  }
  const seen = db
    .selectFrom("dealt_prompts")
    .select((it) => [
      it.cast<string>(it.val(party_id), "text").as("party_id"),
      "game_id",
      "key",
      "turn",
    ])
    .where("party_id", "=", fromPartyId);
  await db
    .insertInto("dealt_prompts")
    .columns(["party_id", "game_id", "key", "turn"])
    .expression(seen)
    .execute();
}

/** Oldest first. */
export function promptsOf(club: Club): Promise<ClubPrompt[]> {
  return club.db
    .selectFrom("club_prompts")
    .select(["game_id", "key", "text", "person_id"])
    .where("club_id", "=", club.id)
    .orderBy("made_at")
    .orderBy("number")
    .execute();
}

export async function viewPrompts(club: Club, person: StoredPerson): Promise<ShelfView["prompts"]> {
  const all = await promptsOf(club);
  const own = byGame(all.filter(({ person_id }) => club.people.find(person_id) === person));
  return Array.from(byGame(all), ([gameId, { length: count }]) => {
    return { gameId, count, own: (own.get(gameId) ?? []).map(({ text }) => text) };
  });
}

/** All that fit everything that is given. */
export async function dropPrompts(
  club: Club,
  {
    person,
    ...fields
  }: { person?: StoredPerson; party_id?: string; game_id?: string; key?: string },
): Promise<undefined> {
  const query = club.db
    .deleteFrom("club_prompts")
    .where((it) => it.and({ club_id: club.id, ...fields }));
  await (person ? query.where("person_id", "in", club.people.idsOf(person)) : query).execute();
}

/** Those that are typed alike count once. */
function byGame(prompts: readonly ClubPrompt[]): Map<string, ClubPrompt[]> {
  const games = new Map<string, Map<string, ClubPrompt>>();
  for (const it of prompts) {
    games.set(it.game_id, (games.get(it.game_id) ?? new Map<string, ClubPrompt>()).set(it.key, it));
  }
  return new Map(Array.from(games, ([gameId, byKey]) => [gameId, [...byKey.values()]]));
}
