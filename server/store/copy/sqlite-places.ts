import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { sql } from "kysely";
import { DamagedStore, isStoreFailure, UnusableStore } from "../faults.ts";
import { checkForDamage } from "../sqlite-damage.ts";
import { forReading } from "../sqlite-file.ts";
import { connect, connectInMemory, DATABASE_FILE, LOCK_FILE } from "../sqlite.ts";
import type { Db } from "../tables.ts";
import { CopyFailed, CopyRefused, inUse, noData } from "./places.ts";
import type { Place, Row, Source } from "./places.ts";
import { byTable, selectionOf } from "./rows.ts";
import { requireEmpty } from "./schema.ts";

/** Takes no lock that a server wants, and writes nothing to the file or to its journal. */
export async function readSqlite(path: string, name: string): Promise<Source> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) throw noData(name);
  const isServed = async (): Promise<boolean> =>
    basename(path) === DATABASE_FILE && isLocked(join(dirname(path), LOCK_FILE));
  try {
    checkForDamage(path);
  } catch (error) {
    // A journal that is being written can look broken. The server checked it as it started.
    if (!(error instanceof DamagedStore) || !(await isServed())) throw error;
  }
  // With no journal there is no server, and an ordinary reader would leave a journal behind.
  const isAtRest = !existsSync(`${path}-wal`);
  const changedAt = statSync(path).mtimeMs;
  const place = await attach(path, name, forReading(path, { immutable: isAtRest }));
  return {
    ...place,
    isServed,
    confirm() {
      if (!isAtRest || statSync(path).mtimeMs === changedAt) return;
      throw new CopyFailed(`${name} was changed by a server that started meanwhile. Try again.`);
    },
  };
}

/** Holds the server's own lock, so none starts on half a copy. */
export async function writeFolder(folder: string, name: string): Promise<Place> {
  const path = join(folder, DATABASE_FILE);
  if (!existsSync(path) && existsSync(`${path}-wal`))
    throw new CopyRefused(`${name} is not empty: it has the -wal file of another database.`);
  let db: Db;
  try {
    // Merely opening a file for writing can change it.
    if (statSync(path, { throwIfNoEntry: false })?.size) {
      const present = await readSqlite(path, name);
      await requireEmpty(present).finally(() => present.close());
    }
    db = connect(folder, () => undefined);
  } catch (error) {
    if (error instanceof DamagedStore)
      throw new CopyRefused(`${name} is not empty: it has a damaged database. Name a new folder.`);
    throw error instanceof UnusableStore ? inUse(name) : error;
  }
  const place = placeOn(db, name);
  await sql`BEGIN IMMEDIATE`.execute(db).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  return place;
}

/** A file that is attached is closed when it is detached. The driver keeps its own open for a while. */
export async function attach(path: string, name: string, location = path): Promise<Place> {
  const db = connectInMemory(path);
  try {
    await sql`PRAGMA busy_timeout = 5000`.execute(db);
    await sql`PRAGMA foreign_keys = ON`.execute(db);
    await sql`ATTACH ${location} AS attached`.execute(db);
    await sql`BEGIN DEFERRED`.execute(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return placeOn(db, name, () => sql`DETACH attached`.execute(db));
}

function placeOn(db: Db, name: string, detach?: () => Promise<unknown>): Place {
  return {
    name,
    db,
    async listTables() {
      const { rows } = await sql<{ owner: string; name: string }>`
        SELECT list.name AS owner, info.name
        FROM pragma_table_list AS list, pragma_table_info(list.name) AS info
        WHERE list.name NOT GLOB 'sqlite_*'`.execute(db);
      return byTable(rows);
    },
    scan(table) {
      let last: Row[string] | undefined;
      return Promise.resolve(async (count) => {
        const { rows } = await sql<Row>`
          SELECT CAST(rowid AS text) AS _place, ${selectionOf(table)} FROM ${sql.id(table.name)}
          ${last === undefined ? sql`` : sql`WHERE rowid > CAST(${last} AS integer)`}
          ORDER BY rowid LIMIT ${sql.lit(count)}`.execute(db);
        last = rows.at(-1)?.["_place"];
        return rows;
      });
    },
    async close() {
      // The store's adapter knows this spelling, and passes it over once all is committed.
      await sql`rollback`.execute(db);
      // A file that has proved damaged is asked nothing more.
      await detach?.().catch(() => undefined);
      await db.destroy();
    },
  };
}

/** A server keeps even readers out of its lock file. */
async function isLocked(path: string): Promise<boolean> {
  const db = connectInMemory(path);
  try {
    await sql`ATTACH ${forReading(path)} AS attached`.execute(db);
    await sql`DETACH attached`.execute(db);
    return false;
  } catch (error) {
    return isStoreFailure(error) && (error as Error).message.includes("SQLITE_BUSY");
  } finally {
    await db.destroy();
  }
}
