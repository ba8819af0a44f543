/** The SQLite of the libsql package, with its faults worked round. */
import { createRequire } from "node:module";
import type { SqliteStatement } from "kysely";
import type Database from "libsql";
import { failureOf, type SqliteDriver } from "./sqlite-file.ts";

/** Throws if its binary does not load on this machine. */
export function loadLibsql(): SqliteDriver {
  const Libsql = createRequire(import.meta.url)("libsql") as typeof Database;
  return (location) => {
    const file = new Libsql(location);
    return {
      get inTransaction() {
        return file.inTransaction;
      },
      exec: (sql) => void file.exec(sql),
      prepare: (sql) => prepare(file, sql),
      close: () => void file.close(),
    };
  };
}

function prepare(file: Database.Database, sql: string): SqliteStatement {
  const statement: SqliteStatement = file.prepare(textAsBytes(file, sql));
  return {
    reader: statement.reader,
    all: (parameters) => statement.all(parameters).map(decodeText),
    run(parameters) {
      try {
        return statement.run(parameters);
      } catch (error) {
        if (failureOf(error) === "SQLITE_BUSY") abort(file, () => statement.run(parameters));
        throw error;
      }
    },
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
