/** Where a store is, as typed to `backup` and `copy`. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { parsePath, SETTINGS } from "../../server/settings.ts";
import type { Place, Source } from "../../server/store/copy/places.ts";
import { readPostgres, writePostgres } from "../../server/store/copy/postgres-places.ts";
import { readSqlite, writeFolder } from "../../server/store/copy/sqlite-places.ts";
import { DATABASE_FILE } from "../../server/store/sqlite.ts";
import { UsageError } from "../usage.ts";

const SQLITE_OPENING = "SQLite format 3";
/** A URL or libpq's settings, however mistyped. It may hold a password, so no message repeats it. */
const CONNECTION = /^\s*(postgres(ql)?:|\w\w+:\/)|:\/\/|^[^/\\]{2,}:.*@|\bpassword\s*=/i;

export interface Address {
  /** For messages. It holds no password. */
  name: string;
  read(): Promise<Source>;
  write(): Promise<Place>;
}

/** @param role what the usage calls it */
export function readAddress(typed: string, role: string): Address {
  return CONNECTION.test(typed) ? postgresAt(typed.trim(), role) : sqliteAt(readPath(typed, role));
}

export function readPath(typed: string, role: string): string {
  if (!typed.trim()) throw new UsageError(`${role} is empty. Give a path.`);
  if (!CONNECTION.test(typed)) return parsePath(typed);
  throw new UsageError(`${role} is a URL, and must be a path. To fill a database, use copy.`);
}

export function postgresAt(url: string, role: string): Address {
  const parts = SETTINGS.databaseUrl.parse(url) ? new URL(url) : undefined;
  // A "/", "?" or "#" in a password would put the rest of it where the database is named.
  if (!parts || /@/.test(parts.pathname + parts.hash) || /^[^=]*@/.test(parts.search)) {
    throw new UsageError(
      `${role} is not a valid URL. Give ${SETTINGS.databaseUrl.wanted}, with any sign in the password percent-encoded.`,
    );
  }
  const name = `postgres://${parts.host}${parts.pathname}`;
  return { name, read: () => readPostgres(url, name), write: () => writePostgres(url, name) };
}

export function sqliteAt(path: string): Address {
  const name = JSON.stringify(path);
  return {
    name,
    read() {
      const found = statSync(path, { throwIfNoEntry: false });
      if (!found) throw new UsageError(`${name} does not exist, so there is nothing to copy.`);
      if (found.isDirectory()) return readSqlite(join(path, DATABASE_FILE), name);
      if (found.isFile() && isSqlite(path)) return readSqlite(path, name);
      throw new UsageError(`${name} is neither a data folder nor a backup.`);
    },
    write() {
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true)
        return writeFolder(path, name);
      throw new UsageError(`${name} is a file. Name a data folder, or a PostgreSQL URL.`);
    },
  };
}

function isSqlite(path: string): boolean {
  const opening = Buffer.alloc(SQLITE_OPENING.length);
  const handle = openSync(path, "r");
  try {
    readSync(handle, opening);
  } finally {
    closeSync(handle);
  }
  return opening.toString() === SQLITE_OPENING;
}
