/** Moves a table's rows a batch at a time, and compares them afterwards. */
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { sql, type RawBuilder } from "kysely";
import { CopyFailed, type Place, type Row, type Table } from "./places.ts";

/** A row may be a move or a whole replay, so a batch grows and shrinks with what the last one weighed. */
const BATCH = { firstRows: 8, mostRows: 512, characters: 1_000_000 };

/** Equal for the same rows in any order, since the two databases sort text differently. */
export interface Checksum {
  rows: number;
  sumOfHashes: bigint;
}

/** Integers travel as text, which holds more digits than a JavaScript number does. */
export function selectionOf({ columns }: Table): RawBuilder<unknown> {
  return sql.join(
    columns.map(({ name, isInteger }) =>
      isInteger ? sql`CAST(${sql.id(name)} AS text) AS ${sql.id(name)}` : sql.id(name),
    ),
  );
}

export function copyRows(table: Table, source: Place, target: Place): Promise<Checksum> {
  const columns = sql.join(table.columns.map(({ name }) => sql.id(name)));
  return checksumOf(table, source, async (batch) => {
    const values = sql.join(batch.map((row) => sql`(${sql.join(valuesOf(table, row))})`));
    await sql`INSERT INTO ${sql.id(table.name)} (${columns}) VALUES ${values}`
      .execute(target.db)
      .catch((cause: unknown) => {
        const why = (cause as Error).message;
        throw new CopyFailed(`${target.name} did not take the table ${table.name} (${why}).`);
      });
  });
}

export async function compareRows(table: Table, read: Checksum, target: Place): Promise<void> {
  const { rows, sumOfHashes } = await checksumOf(table, target);
  if (rows === read.rows && sumOfHashes === read.sumOfHashes) return;
  throw new CopyFailed(`The table ${table.name} reads differently in ${target.name}.`);
}

async function checksumOf(
  table: Table,
  place: Place,
  onBatch?: (batch: Row[]) => Promise<void>,
): Promise<Checksum> {
  const total: Checksum = { rows: 0, sumOfHashes: 0n };
  const next = await place.scan(table);
  let count = BATCH.firstRows;
  for (let batch = await next(count); batch.length > 0; batch = await next(count)) {
    let characters = 0;
    for (const row of batch) {
      const text = JSON.stringify(valuesOf(table, row).map((it) => it?.toString()));
      total.sumOfHashes += BigInt(`0x${createHash("sha256").update(text).digest("hex")}`);
      characters += text.length;
    }
    total.rows += batch.length;
    await onBatch?.(batch);
    count =
      characters > BATCH.characters ? Math.ceil(count / 2) : Math.min(count * 2, BATCH.mostRows);
    // SQLite answers at once, so without this Ctrl-C would wait for the end.
    await setImmediate();
  }
  if (total.rows === (await countRows(table, place))) return total;
  throw new CopyFailed(`Not every row of the table ${table.name} could be read in ${place.name}.`);
}

async function countRows({ name }: Table, { db }: Place): Promise<number> {
  const query = sql<{ total: number | string }>`SELECT count(*) AS total FROM ${sql.id(name)}`;
  return Number((await query.execute(db)).rows[0]?.total);
}

function valuesOf({ columns }: Table, row: Row): Row[string][] {
  return columns.map(({ name }) => row[name] ?? null);
}

export function byTable(columns: { owner: string; name: string }[]): Map<string, string[]> {
  const tables = new Map<string, string[]>();
  for (const { owner, name } of columns) tables.set(owner, [...(tables.get(owner) ?? []), name]);
  return tables;
}
