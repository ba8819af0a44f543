import type { Kysely } from "kysely";
import type { Engine, QueryLog } from "./engine.ts";
import { MatchStore } from "./matches.ts";
import { PartyStore } from "./parties.ts";
import { openSqlite } from "./sqlite.ts";
import type { Tables } from "./tables.ts";

/** PostgreSQL if there is a `databaseUrl`, shared with other servers if there is a `redisUrl`. */
interface Location {
  dataDir: string;
  databaseUrl?: string;
  redisUrl?: string;
}

export class Store {
  readonly parties: PartyStore;
  readonly matches: MatchStore;
  private readonly db: Kysely<Tables>;

  private constructor(engine: Engine) {
    this.db = engine.db;
    this.parties = new PartyStore(engine.db);
    this.matches = new MatchStore(engine);
  }

  static async open(
    { dataDir, databaseUrl, redisUrl }: Location,
    onQuery?: (seconds: number) => void,
  ): Promise<Store> {
    const log: QueryLog = ({ queryDurationMillis }) => onQuery?.(queryDurationMillis / 1000);
    if (databaseUrl === undefined) return new Store(await openSqlite(dataDir, log));
    const { openPostgres } = await import("./postgres.ts");
    return new Store(await openPostgres(databaseUrl, redisUrl !== undefined, log));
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
