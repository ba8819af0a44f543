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

/** SQLITE_CORRUPT and SQLITE_NOTADB. An extended code has its plain one in the low byte. */
const DAMAGE = new Set([11, 26]);

interface Owner {
  /** Words the damage that a query has met. */
  damageFrom(cause: Error): Error;
  onClosed(): void;
}

export function dialectFor(file: Database.Database, owner: Owner): Dialect {
  return new TransactionalDialect({ database: adapt(file, owner) });
}

/** For a query without parameters, before there is a Kysely. */
export function readRows<Row>(file: Database.Database, sql: string): Row[] {
  return prepare(file, sql).all([]) as Row[];
}

/**
 * Kysely prepares every query anew, and the store has only a few different ones. A file that has
 * proved damaged is left alone from then on, since a write could spread the damage.
 */
function adapt(file: Database.Database, owner: Owner): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  let damage: Error | undefined;

  function watching<Value>(use: () => Value): Value {
    try {
      return use();
    } catch (cause) {
      throw isCorruption(cause) ? (damage ??= owner.damageFrom(cause)) : cause;
    }
  }

  return {
    close() {
      try {
        // libsql keeps the file open for its statements, so SQLite does not do this by itself.
        if (!damage) file.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } catch {
        // The disk is full, and the journal beside the file still has everything.
      }
      file.close();
      owner.onClosed();
    },
    prepare(sql) {
      if (damage && sql !== "rollback") throw damage;
      const statement = statements.get(sql) ?? watching(() => prepare(file, sql));
      statements.set(sql, statement);
      return {
        ...statement,
        all: (parameters) => watching(() => statement.all(parameters)),
        run: (parameters) => watching(() => statement.run(parameters)),
      };
    },
  };
}

function prepare(file: Database.Database, sql: string): SqliteStatement {
  if (sql === "begin") return control(() => file.exec("BEGIN IMMEDIATE"));
  if (sql === "commit") return control(() => file.exec(sql));
  if (sql === "rollback") return control(() => rollBack(file));

  const statement: SqliteStatement = translating(() => file.prepare(textAsBytes(file, sql)));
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
    all: (parameters) => translating(() => statement.all(parameters)).map(decodeText),
    run: (parameters) => translating(() => write(parameters)),
    iterate: (parameters) => statement.iterate(parameters),
  };
}

/**
 * libsql aborts the whole process when it reads text that is not UTF-8, as one overwritten byte can
 * make it. So text is fetched as bytes, of which the store has no others, and decoded here.
 */
function textAsBytes(file: Database.Database, sql: string): string {
  if (!/^\s*(select|with)\b/i.test(sql)) return sql;
  const columns = file
    .prepare(sql)
    .columns()
    .map(({ name }) => `"${name.replaceAll('"', '""')}"`)
    .map((it) => `iif(typeof(${it}) = 'text', CAST(${it} AS BLOB), ${it}) AS ${it}`);
  // SQLite keeps the order of a subquery that is all that its outer query reads.
  return `SELECT ${columns.join(", ")} FROM (${sql})`;
}

function decodeText(fetched: unknown): unknown {
  const row = fetched as Record<string, unknown>;
  for (const [column, value] of Object.entries(row)) {
    if (value instanceof ArrayBuffer) row[column] = Buffer.from(value).toString();
  }
  return row;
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

export function isCorruption(error: unknown): error is Error {
  return DAMAGE.has(Number((error as { rawCode?: unknown }).rawCode) & 0xff);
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
