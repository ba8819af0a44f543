import { UnusableStore } from "./faults.ts";
import { loadLibsql } from "./libsql.ts";
import { loadNodeSqlite } from "./node-sqlite.ts";
import type { SqliteDriver, SqliteFile } from "./sqlite-file.ts";

let driver: SqliteDriver | undefined;

/** No SQLite is loaded until the first call, so a server on PostgreSQL needs none. */
export function openFile(location: string): SqliteFile {
  driver ??= loadDriver();
  return driver(location);
}

/** libsql serves every Node.js, but not every machine. */
function loadDriver(): SqliteDriver {
  try {
    return loadLibsql();
  } catch (cause) {
    const own = loadNodeSqlite();
    if (own) return own;
    throw new UnusableStore(explainNoSqlite(cause as NodeJS.ErrnoException, process), { cause });
  }
}

export function explainNoSqlite(
  { code, message }: NodeJS.ErrnoException,
  { platform, arch, version }: Pick<NodeJS.Process, "platform" | "arch" | "version">,
): string {
  const isMissing = code === "MODULE_NOT_FOUND";
  const why = isMissing
    ? `is not installed for ${platform} on ${arch}`
    : `does not load (${message.split(/\r?\n/)[0]})`;
  const runtime = platform === "win32" && !isMissing ? ", or Microsoft's Visual C++ runtime" : "";
  return `SQLite's library libsql ${why}, and Node.js ${version} has no SQLite to use instead. Install Node.js 24 from https://nodejs.org${runtime}.`;
}
