import { Kysely, PostgresDialect, sql, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { LOCK_NOT_AVAILABLE, SERVER_LOCK } from "../postgres-lock.ts";
import type { Tables } from "../tables.ts";
import { inUse, type Place, type Row, type Source } from "./places.ts";
import { byTable, selectionOf } from "./rows.ts";

const PATIENCE_MS = 5000;
/** Whatever the database's own defaults are, a copy takes the time that it needs, and every digit. */
const SESSION = `SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
  SET LOCAL extra_float_digits = 3`;

export async function readPostgres(url: string, name: string): Promise<Source> {
  const place = await begin(url, name, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  return {
    ...place,
    async isServed() {
      const { rows } = await sql`
        SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = pg_locks.database
        WHERE locktype = 'advisory' AND objid = ${SERVER_LOCK} AND datname = current_database()
      `.execute(place.db);
      return rows.length > 0;
    },
  };
}

/** Holds the servers' own lock, so none starts on half a copy. */
export async function writePostgres(url: string, name: string): Promise<Place> {
  // The lock of a killed server takes a moment to go.
  const opening = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = 2000;
    SELECT pg_advisory_xact_lock(${SERVER_LOCK})`;
  return begin(url, name, opening).catch((error: unknown) => {
    throw (error as pg.DatabaseError).code === LOCK_NOT_AVAILABLE ? inUse(name) : error;
  });
}

/** There is no pool, which would replace a lost connection with one outside the transaction. */
async function begin(url: string, name: string, opening: string): Promise<Place> {
  const settings = { connectionString: url, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true };
  // The next query reports a lost connection.
  const client = new pg.Client(settings).on("error", () => undefined);
  try {
    await client.connect();
    await client.query(`${opening}; ${SESSION}`);
  } catch (error) {
    await client.end();
    throw error;
  }
  const only = { query: client.query.bind(client), release() {} } as PostgresPoolClient;
  const pool = { connect: () => Promise.resolve(only), end: () => client.end() };
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  let cursors = 0;
  return {
    name,
    db,
    async listTables() {
      const { rows } = await sql<{ owner: string; name: string }>`
        SELECT relname AS owner, attname AS name
        FROM pg_class LEFT JOIN pg_attribute
          ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
        WHERE relkind IN ('r', 'p', 'f') AND relnamespace IN
          (SELECT oid FROM pg_namespace WHERE nspname = ANY (current_schemas(false)))`.execute(db);
      return byTable(rows);
    },
    async scan(table) {
      const cursor = sql.id(`scan_${++cursors}`);
      await sql`DECLARE ${cursor} NO SCROLL CURSOR FOR
        SELECT ${selectionOf(table)} FROM ${sql.id(table.name)}`.execute(db);
      return async (count) => {
        const { rows } = await sql<Row>`FETCH ${sql.lit(count)} FROM ${cursor}`.execute(db);
        // A table with an open cursor cannot be migrated.
        if (rows.length === 0) await sql`CLOSE ${cursor}`.execute(db);
        return rows;
      };
    },
    close: () => client.end(),
  };
}
