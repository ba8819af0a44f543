/** What the store needs of SQLite, whichever build of it runs. */
import { pathToFileURL } from "node:url";
import type { SqliteStatement } from "kysely";

/** Its text comes as strings, and its errors have SQLite's code: see `resultOf`. */
export interface SqliteFile {
  readonly inTransaction: boolean;
  exec(sql: string): void;
  prepare(sql: string): SqliteStatement;
  close(): void;
}

/** Takes a path, or a `file:` URI. */
export type SqliteDriver = (location: string) => SqliteFile;

/** To only read. A reader that is told that the file is `immutable` takes no lock and makes no journal. */
export function forReading(path: string, { immutable = false } = {}): string {
  return `${pathToFileURL(path).href}?${immutable ? "immutable=1" : "mode=ro"}`;
}

/** For a query without parameters, outside Kysely. */
export function readRows<Row>(file: SqliteFile, sql: string): Row[] {
  return file.prepare(sql).all([]) as Row[];
}

/** After some failures SQLite has rolled back by itself, and a second try would hide the first. */
export function rollBack(file: SqliteFile): void {
  if (file.inTransaction) file.exec("ROLLBACK");
}

/** What the machine can do to SQLite, as against what a bug can. From https://www.sqlite.org/rescode.html */
const FAILURES = new Map([
  [5, "SQLITE_BUSY"],
  [6, "SQLITE_LOCKED"],
  [7, "SQLITE_NOMEM"],
  [8, "SQLITE_READONLY"],
  [10, "SQLITE_IOERR"],
  [13, "SQLITE_FULL"],
  [14, "SQLITE_CANTOPEN"],
  [15, "SQLITE_PROTOCOL"],
]);

/** SQLITE_CORRUPT and SQLITE_NOTADB. */
const DAMAGE = new Set([11, 26]);

/** The name of its code, if the machine is to blame. */
export function failureOf(error: unknown): string | undefined {
  return FAILURES.get(resultOf(error));
}

export function isCorruption(error: unknown): error is Error {
  return DAMAGE.has(resultOf(error));
}

/** libsql and Node.js each have a name for it. An extended code has its plain one in the low byte. */
function resultOf(error: unknown): number {
  const { rawCode, errcode } = error as { rawCode?: number; errcode?: number };
  return (rawCode ?? errcode ?? 0) & 0xff;
}
