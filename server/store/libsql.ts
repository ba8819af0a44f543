/** Fits the libsql driver to Kysely, and works round its faults. */
import {
  SqliteAdapter,
  SqliteDialect,
  type Dialect,
  type SqliteDatabase,
  type SqliteStatement,
} from "kysely";
import type Database from "libsql";
import { StoreFailure } from "./faults.ts";

/** What the machine can do to SQLite, as against what a bug can. */
const FAILURES = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|NOMEM|PROTOCOL)/;

/** @param onClosed called once the file is closed */
export function dialectFor(file: Database.Database, onClosed: () => void): Dialect {
  return new TransactionalDialect({ database: adapt(file, onClosed) });
}

/** Kysely prepares every query anew, and the store has only a few different ones. */
function adapt(file: Database.Database, onClosed: () => void): SqliteDatabase {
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
      onClosed();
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
export function rollBack(file: Database.Database): void {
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

export function codeOf(error: unknown): string {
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
