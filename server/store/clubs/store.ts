import { clubUpdateFor } from "../../../shared/club/update.ts";
import type { Party } from "../../../shared/party/party.ts";
import { insertParty } from "../parties.ts";
import type { Db } from "../tables.ts";
import { Club } from "./club.ts";
import { followParty } from "./follow-party.ts";
import { handPromptsOn } from "./prompts.ts";

const DAY_MS = 24 * 3_600_000;

/** A club has no room and no owner. Its writers take turns by the lock on its row. */
export class ClubStore {
  private readonly db: Db;

  constructor(db: Db) {
    this.db = db;
  }

  find(id: string): Promise<Club | undefined> {
    return Club.read(this.db, id);
  }

  async nameOf(id: string): Promise<string | undefined> {
    const query = this.db.selectFrom("clubs").select("name").where("id", "=", id);
    return (await query.executeTakeFirst())?.name;
  }

  /** One transaction. It gives nothing if the club is gone. */
  change<Value>(id: string, write: (club: Club) => Promise<Value>): Promise<Value | undefined> {
    return this.db.transaction().execute(async (db) => {
      const club = await Club.lock(db, id);
      return club && write(club);
    });
  }

  /** False if somebody has opened another since `seen` was read, or the code is taken. */
  async openParty(seen: Club, party: Party): Promise<boolean> {
    const isOpened = await this.change(seen.id, async (club) => {
      const formerId = club.row.party_id;
      if (formerId !== seen.row.party_id || !(await insertParty(club.db, party))) return false;
      await club.change({ party_id: party.id });
      await handPromptsOn(club, formerId, party.id);
      const update = clubUpdateFor(undefined, party);
      if (update) await followParty(club.db, update);
      return true;
    });
    return isOpened === true;
  }

  /** Once a day is enough for the retention, and lets a page be read without a write. */
  async noteVisit(club: Club): Promise<void> {
    if (Date.now() - Date.parse(club.row.visited_at) < DAY_MS) return;
    await club.change({ visited_at: new Date().toISOString() });
  }

  async deleteUnvisitedSince(moment: Date): Promise<void> {
    await this.db.deleteFrom("clubs").where("visited_at", "<", moment.toISOString()).execute();
  }
}
