import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely } from "kysely";
import Database from "libsql";
import type { Engine, QueryLog } from "./engine.ts";
import { UnusableStore } from "./faults.ts";
import { JournalSync } from "./journal-sync.ts";
import { codeOf, dialectFor, rollBack } from "./libsql.ts";
import { isKnownMigration, migrate } from "./migrations.ts";
import type { Tables } from "./tables.ts";

export const DATABASE_FILE = "game-night.sqlite";
const LOCK_FILE = "game-night.lock";

export async function openSqlite(dataDir: string, log: QueryLog): Promise<Engine> {
  const db = connect(dataDir, log);
  await migrate(db).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  // A write locks the whole file.
  return { db, rowLock: "" };
}

function connect(dataDir: string, log: QueryLog): Kysely<Tables> {
  // The file holds people's ages, so other accounts on the machine are kept out.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = lock(dataDir);
  try {
    const path = join(dataDir, DATABASE_FILE);
    const file = new Database(path);
    checkVersion(file, dataDir);
    // A commit survives a crash of the process at once, and a power cut once the journal is synced.
    file.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
    // A checkpoint blocks for 15 ms or so. At the default of 1,000 pages, it set a busy server's p99.
    file.exec("PRAGMA wal_autocheckpoint = 10000");
    // What is deleted is overwritten, where that costs no extra writes.
    file.exec("PRAGMA secure_delete = FAST");
    const journal = new JournalSync(path);
    return new Kysely({
      dialect: dialectFor(file, unlock),
      log(event) {
        journal.schedule();
        return log(event);
      },
    });
  } catch (error) {
    unlock();
    throw error;
  }
}

/**
 * The system lets go of this when the process dies, however it dies. It is on a file of its own, so
 * that a backup can still read the database.
 */
function lock(dataDir: string): () => void {
  const file = new Database(join(dataDir, LOCK_FILE));
  try {
    file.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    file.close();
    if (codeOf(error) !== "SQLITE_BUSY") throw error;
    throw new UnusableStore(
      `Another server has the database in ${JSON.stringify(dataDir)} open. Stop it, or set DATA_DIR to another folder.`,
    );
  }
  return () => {
    rollBack(file);
    file.close();
  };
}

/** Before anything is written. */
function checkVersion(file: Database.Database, dataDir: string): void {
  const ledger = file.prepare("SELECT 1 FROM sqlite_master WHERE name = 'kysely_migration'").all();
  const applied = ledger.length > 0 ? file.prepare("SELECT name FROM kysely_migration").all() : [];
  if ((applied as { name: string }[]).every(({ name }) => isKnownMigration(name))) return;
  file.close();
  throw new UnusableStore(
    `The database in ${JSON.stringify(dataDir)} is from a newer version of Game Night. Upgrade, or set DATA_DIR to another folder.`,
  );
}
