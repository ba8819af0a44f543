import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  type SqliteDatabase,
  type SqliteStatement,
} from "kysely";
import Database from "libsql";
import type { Engine, QueryLog } from "./engine.ts";
import { StoreFailure, UnusableStore } from "./faults.ts";
import { JournalSync } from "./journal-sync.ts";
import { isKnownMigration, migrate } from "./migrations.ts";
import type { Tables } from "./tables.ts";

export const DATABASE_FILE = "game-night.sqlite";
const LOCK_FILE = "game-night.lock";

/** What the machine can do to SQLite, as against what a bug can. */
const FAILURES = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|NOMEM|PROTOCOL)/;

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
      dialect: new TransactionalDialect({ database: adapt(file, unlock) }),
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

/** Kysely prepares every query anew, and the store has only a few different ones. */
function adapt(file: Database.Database, unlock: () => void): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close() {
      try {
        // libsql keeps the file open for its statements, so SQLite does not do this by itself.
        file.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } catch {
        // The disk is full, and the journal beside the file still has everything.
      }
      file.close();
      unlock();
    },
    prepare(sql) {
      const statement = statements.get(sql) ?? prepare(file, sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

function prepare(file: Database.Database, sql: string): SqliteStatement {
  if (sql === "begin") return control(() => file.exec("BEGIN IMMEDIATE"));
  if (sql === "commit") return control(() => file.exec(sql));
  if (sql === "rollback") return control(() => rollBack(file));

  const statement: SqliteStatement = translating(() => file.prepare(sql));
  const write = (parameters: readonly unknown[]): ReturnType<SqliteStatement["run"]> => {
    try {
      return statement.run(parameters);
    } catch (error) {
      if (codeOf(error) === "SQLITE_BUSY") abort(file, () => statement.run(parameters));
      throw error;
    }
  };
  return {
    reader: statement.reader,
    all: (parameters) => translating(() => statement.all(parameters)),
    run: (parameters) => translating(() => write(parameters)),
    iterate: (parameters) => statement.iterate(parameters),
  };
}

/**
 * libsql leaves a statement that has met a locked file in progress, and from then on reports writes
 * as done that it never commits. It cannot reset one, but a run that may not write ends it.
 */
function abort(file: Database.Database, run: () => unknown): void {
  file.exec("PRAGMA query_only = ON");
  try {
    run();
  } catch {
    // As intended.
  } finally {
    file.exec("PRAGMA query_only = OFF");
  }
}

/** After some failures SQLite has rolled back by itself, and a second try would hide the first. */
function rollBack(file: Database.Database): void {
  if (file.inTransaction) file.exec("ROLLBACK");
}

function control(run: () => unknown): SqliteStatement {
  return {
    reader: false,
    all: () => [],
    iterate: () => [].values(),
    run() {
      translating(run);
      return { changes: 0, lastInsertRowid: 0 };
    },
  };
}

function translating<Value>(run: () => Value): Value {
  try {
    return run();
  } catch (cause) {
    const code = codeOf(cause);
    throw FAILURES.test(code) ? new StoreFailure(code, cause) : cause;
  }
}

function codeOf(error: unknown): string {
  return String((error as { code?: unknown }).code);
}

/** SQLite can roll back a half-done migration, but Kysely's own dialect does not ask it to. */
class TransactionalDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}
