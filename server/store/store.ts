import type { Kysely } from "kysely";
import { MatchStore } from "./matches.ts";
import { migrate } from "./migrations.ts";
import { PartyStore } from "./parties.ts";
import { openSqlite } from "./sqlite.ts";
import type { Tables } from "./tables.ts";

export class Store {
  readonly parties: PartyStore;
  readonly matches: MatchStore;
  private readonly db: Kysely<Tables>;

  private constructor(db: Kysely<Tables>) {
    this.db = db;
    this.parties = new PartyStore(db);
    this.matches = new MatchStore(db);
  }

  static async open(dataDir: string): Promise<Store> {
    const db = openSqlite(dataDir);
    await migrate(db);
    return new Store(db);
  }

  /** Rejects if the database cannot be read. */
  async check(): Promise<void> {
    await this.db.selectFrom("parties").select("id").limit(1).execute();
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}
