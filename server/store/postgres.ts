import { Kysely, PostgresDialect, sql, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";
import type { Engine, QueryLog } from "./engine.ts";
import { DamagedStore, StoreFailure, UnusableStore } from "./faults.ts";
import { isKnownMigration, migrate } from "./migrations.ts";
import { lockDatabase } from "./postgres-lock.ts";
import type { Db } from "./tables.ts";

const PATIENCE_MS = 5000;
/**
 * Set once connected, since PgBouncer refuses them in a connection's greeting. A node that freezes
 * in mid-transaction would keep others from taking its party over.
 */
const SESSION = `SET statement_timeout = ${PATIENCE_MS - 1000};
  SET idle_in_transaction_session_timeout = 3000`;
const LIMITS = {
  query_timeout: PATIENCE_MS,
  onConnect: (client: pg.ClientBase): unknown => client.query(SESSION),
};

/**
 * The SQLSTATEs of what the machine can do, as against what a bug can: a lost connection, a
 * read-only standby, a refused login, a deadlock, a lack of resources, a shutdown, a disk's fault.
 */
const FAILURES = /^(08|25006|25P03|28|3D|40|53|55|57|58)/;
/** Those of damaged data and of a damaged index. */
const DAMAGE = /^XX00[12]/;
const REMEDY =
  'Stop every server, restore a backup into an empty database, and set DATABASE_URL to that: see "Damage" in docs/hosting.md.';

/** @param isShared whether other servers, of the same cluster, may use it too */
export async function openPostgres(url: string, isShared: boolean, log: QueryLog): Promise<Engine> {
  const settings = { connectionString: url, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true };
  const unlock = await lockDatabase(settings, isShared).catch((cause: unknown) => {
    throw damageIn(cause) ?? cause;
  });
  const db = connect(new pg.Pool({ ...settings, ...LIMITS }), log, unlock);
  try {
    // Also Kysely's first query, without which it would not close the pool and so not unlock.
    await checkVersion(db);
    // A migration may take as long as it needs.
    const unhurried = connect(new pg.Pool(settings));
    await migrate(unhurried).finally(() => unhurried.destroy());
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return { db, rowLock: "FOR SHARE" };
}

async function checkVersion(db: Db): Promise<void> {
  const migrationTable =
    await sql`SELECT 1 WHERE to_regclass('kysely_migration') IS NOT NULL`.execute(db);
  if (migrationTable.rows.length === 0) return;
  const applied = await sql<{ name: string }>`SELECT name FROM kysely_migration`.execute(db);
  if (applied.rows.every(({ name }) => isKnownMigration(name))) return;
  throw new UnusableStore(
    "The database at DATABASE_URL is from a newer version of Game Night. Upgrade, or name another.",
  );
}

function connect(pool: pg.Pool, log?: QueryLog, unlock?: () => Promise<void>): Db {
  // A connection that breaks between queries is replaced. Unheard, its error would end the process.
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const adapted: PostgresPool = {
    connect: () =>
      pool
        .connect()
        .then(adapt, (cause: unknown) => Promise.reject(damageIn(cause) ?? failure(cause))),
    end: () => pool.end().finally(unlock),
  };
  return new Kysely({ dialect: new PostgresDialect({ pool: adapted }), log });
}

/** A connection that has failed is asked nothing more, and is closed, which rolls it back. */
function adapt(client: pg.PoolClient): PostgresPoolClient {
  let failed: StoreFailure | undefined;
  async function query(text: string, parameters: readonly unknown[]): Promise<pg.QueryResult> {
    if (failed) throw failed;
    try {
      return await client.query(text, parameters.map(withoutNul));
    } catch (cause) {
      if (cause instanceof pg.DatabaseError && !FAILURES.test(cause.code ?? ""))
        throw damageIn(cause) ?? cause;
      throw (failed = failure(cause));
    }
  }
  // Kysely's other way to query, through a cursor, is not used.
  return {
    query: query as unknown as PostgresPoolClient["query"],
    release: () => client.release(failed),
  };
}

/** PostgreSQL refuses text with a NUL. None is stored, but one can be in an id that is asked for. */
function withoutNul(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}

function damageIn(cause: unknown): Error | undefined {
  const isDamage = cause instanceof pg.DatabaseError && DAMAGE.test(cause.code ?? "");
  return isDamage ? new DamagedStore(cause.message, REMEDY, cause) : undefined;
}

function failure(cause: unknown): StoreFailure {
  const { code, message } = cause as NodeJS.ErrnoException;
  return new StoreFailure(code ?? message, cause);
}

function ignore(): void {}
