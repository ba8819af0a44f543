/** Fits an SQLite file to Kysely, and turns its errors into the store's. */
import { Kysely, SqliteAdapter, SqliteDialect } from "kysely";
import type { Compilable, CompiledQuery, QueryResult } from "kysely";
import type { SqliteDatabase, SqliteStatement } from "kysely";
import type { QueryLog } from "./engine.ts";
import { StoreFailure } from "./faults.ts";
import { failureOf, isCorruption, rollBack, type SqliteFile } from "./sqlite-file.ts";
import type { Tables } from "./tables.ts";

interface Owner {
  /** Words the damage that a query has met. */
  damageFrom(cause: Error): Error;
  /** Closes the file. */
  close(isDamaged: boolean): void;
  log?: QueryLog;
}

export class SqliteDb extends Kysely<Tables> {
  private readonly file: SqliteFile;
  private readonly database: SqliteDatabase;
  private readonly log: QueryLog | undefined;
  private isOpen = true;

  constructor(file: SqliteFile, owner: Owner) {
    const database = adapt(file, owner);
    super({ dialect: new TransactionalDialect({ database }), log: owner.log });
    this.database = database;
    this.log = owner.log;
    this.file = file;
  }

  /** Kysely's line for the one connection costs more than a move's write, and only a transaction needs it. */
  override executeQuery<Row>(
    query: CompiledQuery<Row> | Compilable<Row>,
  ): Promise<QueryResult<Row>> {
    const mustQueue = "compile" in query || !this.isOpen || this.file.inTransaction;
    return mustQueue ? super.executeQuery(query) : this.executeAtOnce(query);
  }

  override destroy(): Promise<void> {
    this.isOpen = false;
    return super.destroy();
  }

  private async executeAtOnce<Row>(query: CompiledQuery<Row>): Promise<QueryResult<Row>> {
    const start = performance.now();
    try {
      const statement = this.database.prepare(query.sql);
      const result = statement.reader
        ? { rows: statement.all(query.parameters) as Row[] }
        : { rows: [], numAffectedRows: BigInt(statement.run(query.parameters).changes) };
      this.log?.({ level: "query", query, queryDurationMillis: performance.now() - start });
      return result;
    } catch (error) {
      this.log?.({ level: "error", query, queryDurationMillis: performance.now() - start, error });
      throw error;
    }
  }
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

  function watched(sql: string): SqliteStatement {
    const statement = watching(() => prepare(file, sql));
    return {
      ...statement,
      all: (parameters) => watching(() => statement.all(parameters)),
      run: (parameters) => watching(() => statement.run(parameters)),
    };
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
      const statement = statements.get(sql) ?? watched(sql);
      statements.set(sql, statement);
      return statement;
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
