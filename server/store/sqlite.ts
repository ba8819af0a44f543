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
import type { Tables } from "./tables.ts";

export const DATABASE_FILE = "game-night.sqlite";

export function openSqlite(dataDir: string): Kysely<Tables> {
  // The file holds people's ages, so other accounts on the machine are kept out.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = new Database(join(dataDir, DATABASE_FILE));
  // A commit survives a crash of the process at once, and a power cut from the next checkpoint.
  file.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
  return new Kysely({ dialect: new TransactionalDialect({ database: withStatementCache(file) }) });
}

/** Kysely prepares every query anew, and the store has only a few different ones. */
function withStatementCache(file: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => void file.close(),
    prepare(sql) {
      const statement = statements.get(sql) ?? file.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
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
