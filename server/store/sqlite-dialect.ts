/** Fits an SQLite file to Kysely, and turns its errors into the store's. */
import {
  SqliteAdapter,
  SqliteDialect,
  type Dialect,
  type SqliteDatabase,
  type SqliteStatement,
} from "kysely";
import { StoreFailure } from "./faults.ts";
import { failureOf, isCorruption, rollBack, type SqliteFile } from "./sqlite-file.ts";

interface Owner {
  /** Words the damage that a query has met. */
  damageFrom(cause: Error): Error;
  /** Closes the file. */
  close(isDamaged: boolean): void;
}

export function dialectFor(file: SqliteFile, owner: Owner): Dialect {
  return new TransactionalDialect({ database: adapt(file, owner) });
}

/**
 * Kysely prepares every query anew, and the store has only a few different ones. A file that has
 * proved damaged is left alone from then on, since a write could spread the damage.
 */
function adapt(file: SqliteFile, owner: Owner): SqliteDatabase {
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
      owner.close(damage !== undefined);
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

function prepare(file: SqliteFile, sql: string): SqliteStatement {
  if (sql === "begin") return control(() => file.exec("BEGIN IMMEDIATE"));
  if (sql === "commit") return control(() => file.exec(sql));
  if (sql === "rollback") return control(() => rollBack(file));

  const statement = translating(() => file.prepare(sql));
  return {
    ...statement,
    all: (parameters) => translating(() => statement.all(parameters)),
    run: (parameters) => translating(() => statement.run(parameters)),
  };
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
    const failure = failureOf(cause);
    throw failure ? new StoreFailure(failure, cause) : cause;
  }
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
