import type { ClubUpdate } from "../../../shared/club/update.ts";
import { MAX_TABLE_TOPS } from "../../../shared/limits.ts";
import { isSameName } from "../../../shared/typed/text.ts";
import type { Db } from "../tables.ts";
import { Club } from "./club.ts";
import { writeDebts } from "./debts.ts";
import { writeGame } from "./games.ts";
import { Guests } from "./guests.ts";
import { markStale } from "./keepsakes.ts";
import { dropPrompts, keepPrompts } from "./prompts.ts";

/** For the transaction that saves the party. Written twice, it changes nothing more. */
export async function followParty(db: Db, update: ClubUpdate): Promise<void> {
  const { partyId, founding, shelf, currency } = update;
  if (founding) await insertClub(db, update, founding.name);
  const club = await Club.lock(db, update.clubId);
  if (!club) return;

  const guests = await Guests.read(club, partyId);
  for (const guest of update.guests) await guests.enrol(guest);
  if (founding) {
    await club.change({ organiser_id: guests.personIdOf(founding.organiserMemberId) });
    await keepPrompts(club, guests, partyId);
  }
  for (const memberId of update.removedIds) await guests.expelIfNew(memberId);
  for (const memberId of update.mutedIds) {
    const person = club.people.find(guests.personIdOf(memberId));
    if (person) await dropPrompts(club, { person, party_id: partyId });
  }
  for (const played of update.played) await writeGame(club, guests, update, played);
  if (update.isRecensored) await markStale(club, partyId);
  if (update.debts) await writeDebts(club, guests, update);
  if (shelf) {
    const replaced = [...shelf.goneTitles, ...shelf.brought.map(({ title }) => title)];
    const kept = club.tableTops.filter(
      (it) => !replaced.some((title) => isSameName(title, it.title)),
    );
    const table_tops = JSON.stringify([...kept, ...shelf.brought].slice(-MAX_TABLE_TOPS));
    await club.change({ table_tops, currency });
  }
}

async function insertClub(db: Db, update: ClubUpdate, name: string): Promise<void> {
  const { clubId: id, partyId: party_id, currency } = update;
  const counters = { organiser_id: 0, last_game: 0, edition: 0 };
  const lists = { season_ends: "[]", table_tops: "[]" };
  await db
    .insertInto("clubs")
    .values({ id, name, party_id, currency, visited_at: "", ...counters, ...lists })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
