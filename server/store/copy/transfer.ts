/**
 * The target is given the schema that the source has, filled, compared and only then migrated, all in
 * one transaction. However that ends, the target has everything or nothing.
 */
import { sql } from "kysely";
import { migrateWithin } from "../migrations.ts";
import { CopyFailed, noData, type Place, type Source, type Table } from "./places.ts";
import { compareRows, copyRows, type Checksum } from "./rows.ts";
import { LEDGERS, requireEmpty, survey, type Contents } from "./schema.ts";

export interface Cargo extends Contents {
  version: string;
}

/** How many rows each table had. */
export type Moved = Map<string, number>;

/** Throws unless the source has something to copy. */
export async function cargoOf(source: Source): Promise<Cargo> {
  const { version, ...contents } = await survey(source);
  if (contents.misfit) throw new CopyFailed(`${source.name} is damaged: ${contents.misfit}.`);
  if (!version || !contents.hasData) throw noData(source.name);
  return { version, ...contents };
}

export async function copyInto(target: Place, source: Source, cargo: Cargo): Promise<Moved> {
  await prepare(target, cargo);
  const moved = await fill(target, source, cargo);
  await migrateWithin(target.db);
  await sql`COMMIT`.execute(target.db);
  return moved;
}

export async function fill(target: Place, source: Source, { tables }: Cargo): Promise<Moved> {
  const read = new Map<Table, Checksum>();
  for (const table of tables) read.set(table, await copyRows(table, source, target));
  source.confirm?.();
  for (const [table, checksum] of read) await compareRows(table, checksum, target);
  return new Map([...read].map(([{ name }, { rows }]) => [name, rows]));
}

async function prepare(target: Place, cargo: Cargo): Promise<void> {
  const { version, tables } = await requireEmpty(target);
  // A server has been here, and made tables that the source's rows are too old for.
  if (version && version > cargo.version) {
    for (const name of [...tables.map((it) => it.name).toReversed(), ...LEDGERS])
      await target.db.schema.dropTable(name).execute();
  }
  await migrateWithin(target.db, cargo.version);
  await target.db.deleteFrom("health").execute();
}
