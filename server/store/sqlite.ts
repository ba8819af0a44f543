import { existsSync, mkdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import type { Engine, QueryLog } from "./engine.ts";
import { isStoreFailure, UnusableStore } from "./faults.ts";
import { JournalSync } from "./journal-sync.ts";
import { isKnownMigration, migrate } from "./migrations.ts";
import { checkForDamage, damageTo } from "./sqlite-damage.ts";
import { SqliteDb } from "./sqlite-dialect.ts";
import { openFile } from "./sqlite-drivers.ts";
import {
  failureOf,
  forReading,
  isCorruption,
  readRows,
  rollBack,
  type SqliteFile,
} from "./sqlite-file.ts";
import type { Db } from "./tables.ts";

export const DATABASE_FILE = "game-night.sqlite";
export const LOCK_FILE = "game-night.lock";

export async function openSqlite(dataDir: string, log: QueryLog): Promise<Engine> {
  const db = connect(dataDir, log);
  await migrate(db).catch(async (error: unknown) => {
    await db.destroy();
    if (isStoreFailure(error)) throw error;
    // The disk works, so the tables are not what the list of migrations says they are.
    throw damageTo(join(dataDir, DATABASE_FILE), (error as Error).message, error);
  });
  // A write locks the whole file.
  return { db, rowLock: "" };
}

/** For files to be attached to. Damage is put down to `path`. */
export function connectInMemory(path: string): Db {
  const damageFrom = (cause: Error): Error => damageTo(path, cause.message, cause);
  const file = openFile(":memory:");
  return new SqliteDb(file, { damageFrom, close: () => file.close() });
}

/** Locks the folder, and leaves the schema as it is. */
export function connect(dataDir: string, log: QueryLog): Db {
  // The file holds people's ages, so other accounts on the machine are kept out.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = lock(dataDir);
  const path = join(dataDir, DATABASE_FILE);
  const isNew = !existsSync(path);
  try {
    checkForDamage(path);
    const file = openFile(path);
    checkVersion(file, dataDir);
    // A commit survives a crash of the process at once, and a power cut once the journal is synced.
    file.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
    // A checkpoint blocks every room, so they are made rare enough to miss all but a few moves.
    file.exec("PRAGMA wal_autocheckpoint = 10000");
    // What is deleted is overwritten, where that costs no extra writes.
    file.exec("PRAGMA secure_delete = FAST");
    const journal = new JournalSync(path);
    return new SqliteDb(file, {
      damageFrom: (cause) => damageTo(path, cause.message, cause),
      close(isDamaged) {
        if (isDamaged) closeUntouched(file, path);
        else file.close();
        unlock();
      },
      log(event) {
        journal.schedule();
        return log(event);
      },
    });
  } catch (error) {
    // Left empty, it would be taken for one that has been cut off.
    if (isNew && existsSync(path) && statSync(path).size === 0) rmSync(path);
    unlock();
    throw isCorruption(error) ? damageTo(path, error.message, error) : error;
  }
}

/**
 * The system lets go of this when the process dies, however it dies. It is on a file of its own, so
 * that a backup can still read the database.
 */
function lock(dataDir: string): () => void {
  const path = join(dataDir, LOCK_FILE);
  const file = openFile(path);
  try {
    file.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    file.close();
    if (isCorruption(error)) {
      // It never holds anything.
      truncateSync(path);
      return lock(dataDir);
    }
    if (failureOf(error) !== "SQLITE_BUSY") throw error;
    throw new UnusableStore(
      `Another server has the database in ${JSON.stringify(dataDir)} open. Stop it, or set DATA_DIR or --data-dir to another folder.`,
    );
  }
  return () => {
    rollBack(file);
    file.close();
  };
}

/** The last connection to close moves the journal into the file, unless it may only read. */
function closeUntouched(file: SqliteFile, path: string): void {
  const reader = openFile(forReading(path));
  try {
    reader.exec("PRAGMA schema_version");
  } catch {
    // It has met the damage, and has the journal open all the same.
  }
  file.close();
  reader.close();
}

/** Before anything is written. */
function checkVersion(file: SqliteFile, dataDir: string): void {
  const migrationTable = readRows(
    file,
    "SELECT name FROM sqlite_master WHERE name = 'kysely_migration'",
  );
  const applied =
    migrationTable.length > 0 ? readRows(file, "SELECT name FROM kysely_migration") : [];
  if ((applied as { name: string }[]).every(({ name }) => isKnownMigration(name))) return;
  closeUntouched(file, join(dataDir, DATABASE_FILE));
  throw new UnusableStore(
    `The database in ${JSON.stringify(dataDir)} is from a newer version of Game Night. Upgrade, or set DATA_DIR or --data-dir to another folder.`,
  );
}
