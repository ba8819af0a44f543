/** Data folders for `backup` and `copy`, made and read behind the command's back. */
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { connectInMemory, DATABASE_FILE } from "../../server/store/sqlite.ts";
import { Store } from "../../server/store/store.ts";
import { catalog } from "./catalog.ts";
import { runCommand } from "./command.ts";
import { temporaryFolder } from "./folders.ts";

export const FIRST_DATABASE = new URL(`../fixtures/${DATABASE_FILE}`, import.meta.url);
const ODD_TEXT = `\uFEFF 007 Åsa 👩🏽‍🚀 e\u0301 '); -- "\\N\\x00" $1 ? \r\n\t\u202E\uFFFD\u{10FFFF} `;

export const fileIn = (folder: string) => join(folder, DATABASE_FILE);

/** Runs statements on a file, with no heed to foreign keys, and gives the rows of the last. */
export async function onFile<Row = object>(path: string, ...statements: string[]): Promise<Row[]> {
  const db = connectInMemory(path);
  await sql`PRAGMA foreign_keys = OFF`.execute(db);
  await sql`ATTACH ${path} AS file`.execute(db);
  let rows: Row[] = [];
  for (const statement of statements) ({ rows } = await sql.raw<Row>(statement).execute(db));
  await sql`DETACH file`.execute(db);
  await db.destroy();
  return rows;
}

export function folderWith(file: string | URL): string {
  const folder = temporaryFolder();
  copyFileSync(file, fileIn(folder));
  return folder;
}

/** As a server leaves it that nobody has visited. */
export async function startOnce(databaseUrl?: string): Promise<string> {
  const dataDir = temporaryFolder();
  const store = await Store.open({ dataDir, databaseUrl }, catalog);
  await store.check();
  await store.close();
  return databaseUrl ?? folderWith(fileIn(dataDir));
}

export async function tablesIn(path: string): Promise<string[]> {
  const query = `SELECT name FROM file.sqlite_master
    WHERE type = 'table' AND name NOT LIKE 'kysely%' ORDER BY name`;
  return (await onFile<{ name: string }>(path, query)).map(({ name }) => name);
}

/** Every row of every table, with each value as SQLite itself spells it. */
export async function dump(path: string): Promise<Record<string, string[]>> {
  const tables: Record<string, string[]> = {};
  for (const table of await tablesIn(path)) {
    const values = (await columnsOf(path, table)).map(
      ({ name }) => `quote("${name}") || hex("${name}")`,
    );
    const query = `SELECT ${values.join(" || ',' || ")} AS line FROM ${table} ORDER BY line`;
    tables[table] = (await onFile<{ line: string }>(path, query)).map(({ line }) => line);
  }
  return tables;
}

/** A row of awkward values in each table that the migrations make, and a log of so many entries. */
export async function folderWithEveryTable(entries = 1500): Promise<string> {
  const folder = await startOnce();
  const path = fileIn(folder);
  const text = `CAST(x'${Buffer.from(ODD_TEXT).toString("hex")}' AS text)`;
  const samples: Record<string, string> = {
    text,
    integer: "2147483647",
    "double precision": "-(0.1 + 0.2) * 1e300",
  };
  for (const table of await tablesIn(path)) {
    const values = (await columnsOf(path, table)).map(
      ({ type }) =>
        samples[type.toLowerCase()] ?? assert.fail(`No copy has been tried with ${type}`),
    );
    await onFile(path, `INSERT INTO ${table} VALUES (${values.join(", ")})`);
  }
  await onFile(
    path,
    `INSERT INTO log WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT ${entries})
      SELECT ${text}, -n, iif(n = 9, hex(zeroblob(800000)), iif(n % 2, '', '1e3')) FROM up`,
    "UPDATE matches SET result = NULL",
  );
  return folder;
}

/** Runs a call that must succeed without a warning, and gives what it prints. */
export async function succeed(...args: string[]): Promise<string> {
  const { exitCode, stdout, stderr } = await runCommand(args);
  assert.deepEqual({ exitCode, stderr }, { exitCode: 0, stderr: "" });
  return stdout;
}

function columnsOf(path: string, table: string): Promise<{ name: string; type: string }[]> {
  return onFile(path, `SELECT name, type FROM pragma_table_info('${table}')`);
}
