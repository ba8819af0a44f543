import type { Catalog } from "../../shared/kit/contract.ts";
import { ClubStore } from "./clubs/store.ts";
import type { Engine, QueryLog } from "./engine.ts";
import { DamagedStore } from "./faults.ts";
import { MatchStore } from "./matches.ts";
import { PartyStore } from "./parties.ts";
import { PromptStore } from "./prompts.ts";
import { openSqlite } from "./sqlite.ts";
import type { Db } from "./tables.ts";

/** PostgreSQL if there is a `databaseUrl`, shared with other servers if there is a `redisUrl`. */
interface Location {
  dataDir: string;
  databaseUrl?: string;
  redisUrl?: string;
}

interface Listeners {
  onQuery?: (seconds: number) => void;
  /** Called for the first damage that a query meets once the store is open. */
  onDamage?: (damage: DamagedStore) => void;
}

export class Store {
  /** Whether any query has met damage. It lasts, since the next may well miss the same pages. */
  isDamaged = false;
  readonly parties: PartyStore;
  readonly matches: MatchStore;
  readonly prompts: PromptStore;
  readonly clubs: ClubStore;
  private readonly db: Db;

  private constructor(engine: Engine, catalog: Catalog) {
    this.db = engine.db;
    this.parties = new PartyStore(engine.db, catalog);
    this.matches = new MatchStore(engine);
    this.prompts = new PromptStore(engine.db);
    this.clubs = new ClubStore(engine.db);
  }

  static async open(
    { dataDir, databaseUrl, redisUrl }: Location,
    catalog: Catalog,
    { onQuery, onDamage }: Listeners = {},
  ): Promise<Store> {
    let store: Store | undefined = undefined;
    const log: QueryLog = (event) => {
      onQuery?.(event.queryDurationMillis / 1000);
      if (event.level !== "error" || !(event.error instanceof DamagedStore)) return;
      if (!store || store.isDamaged) return;
      store.isDamaged = true;
      onDamage?.(event.error);
    };
    const engine =
      databaseUrl === undefined
        ? await openSqlite(dataDir, log)
        : await (
            await import("./postgres.ts")
          ).openPostgres(databaseUrl, redisUrl !== undefined, log);
    store = new Store(engine, catalog);
    return store;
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
