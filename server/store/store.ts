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

  static async open(dataDir: string, onQuery?: (seconds: number) => void): Promise<Store> {
    const db = openSqlite(dataDir, ({ queryDurationMillis }) =>
      onQuery?.(queryDurationMillis / 1000),
    );
    await migrate(db).catch(async (error: unknown) => {
      await db.destroy();
      throw error;
    });
    return new Store(db);
  }

  /** Rejects if the database cannot be written. */
  async check(): Promise<void> {
    const now = { checked_at: new Date().toISOString() };
    await this.db
      .insertInto("health")
      .values({ id: 1, ...now })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(now))
      .execute();
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}
