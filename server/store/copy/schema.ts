/** What there is to copy is found by running the migrations, so a new table needs no mention here. */
import { DEFAULT_MIGRATION_LOCK_TABLE, DEFAULT_MIGRATION_TABLE, sql } from "kysely";
import { isKnownMigration, migrateWithin } from "../migrations.ts";
import { connectInMemory } from "../sqlite.ts";
import { CopyRefused, type Place, type Table } from "./places.ts";

/** Kysely's own. Each database keeps them for itself. */
export const LEDGERS = [DEFAULT_MIGRATION_TABLE, DEFAULT_MIGRATION_LOCK_TABLE];

export interface Contents {
  /** The last migration that has been run, if any has. */
  version: string | undefined;
  /** Those that this version should have, each after all that it refers to. */
  tables: Table[];
  /** Tables that are none of Game Night's. */
  strangers: string[];
  /** Says how a table differs from what the migrations make, if one does. */
  misfit: string | undefined;
  hasData: boolean;
}

export async function survey(place: Place): Promise<Contents> {
  const found = await place.listTables();
  const version = found.has(DEFAULT_MIGRATION_TABLE) ? await versionOf(place) : undefined;
  const tables = version ? await tablesAt(version) : [];
  const ours = new Set([...LEDGERS, ...tables.map(({ name }) => name)]);
  let hasData = false;
  for (const { name } of tables) {
    // A server writes to this one whether or not anybody comes.
    if (name !== "health" && found.has(name)) hasData ||= await hasRows(place, name);
  }
  return {
    version,
    tables,
    strangers: [...found.keys()].filter((name) => !ours.has(name)).toSorted(),
    misfit: tables.map((table) => misfitOf(table, found.get(table.name))).find(Boolean),
    hasData,
  };
}

/** Tables that a server has made, and that nobody has put anything in, are no obstacle. */
export async function requireEmpty(place: Place): Promise<Contents> {
  const contents = await survey(place);
  const refusal = (why: string): CopyRefused =>
    new CopyRefused(`${place.name} is not empty: ${why}. Name a new one.`);
  if (contents.hasData) throw refusal("it has parties or clubs");
  const strangers = contents.strangers.slice(0, 3).join(", ");
  if (strangers) throw refusal(`it has tables that are not Game Night's (${strangers})`);
  if (contents.misfit) throw refusal(contents.misfit);
  return contents;
}

async function versionOf({ db, name }: Place): Promise<string | undefined> {
  const query = sql<{ name: string }>`SELECT name FROM ${sql.id(DEFAULT_MIGRATION_TABLE)}`;
  const applied = (await query.execute(db)).rows.map((row) => row.name);
  if (!applied.every((it) => isKnownMigration(it)))
    throw new CopyRefused(`${name} is from a newer version of Game Night. Upgrade, and try again.`);
  return applied.toSorted().at(-1);
}

async function hasRows({ db }: Place, table: string): Promise<boolean> {
  return (await sql`SELECT 1 AS one FROM ${sql.id(table)} LIMIT 1`.execute(db)).rows.length > 0;
}

function misfitOf({ name, columns }: Table, found: string[] | undefined): string | undefined {
  if (!found) return `its table ${name} is missing`;
  const isSame = found.length === columns.length && columns.every((it) => found.includes(it.name));
  return isSame ? undefined : `its table ${name} has other columns than Game Night gave it`;
}

async function tablesAt(version: string): Promise<Table[]> {
  const db = connectInMemory("");
  try {
    await migrateWithin(db, version);
    const tables = await db.introspection.getTables();
    const { rows: references } = await sql<{ child: string; parent: string }>`
      SELECT list.name AS child, reference."table" AS parent
      FROM sqlite_master AS list, pragma_foreign_key_list(list.name) AS reference
      WHERE list.type = 'table' AND reference."table" <> list.name`.execute(db);
    const depthOf = (name: string): number =>
      Math.max(
        0,
        ...references.filter((it) => it.child === name).map((it) => depthOf(it.parent) + 1),
      );
    return tables
      .toSorted((a, b) => depthOf(a.name) - depthOf(b.name))
      .map(({ name, columns }) => ({
        name,
        columns: columns.map((it) => ({ name: it.name, isInteger: /int/i.test(it.dataType) })),
      }));
  } finally {
    await db.destroy();
  }
}
