import { closeSync, fsyncSync, lstatSync, mkdtempSync, openSync } from "node:fs";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { sql } from "kysely";
import { migrateWithin } from "../migrations.ts";
import { connectInMemory } from "../sqlite.ts";
import { CopyFailed, CopyRefused, type Place, type Source } from "./places.ts";
import { attach } from "./sqlite-places.ts";
import { fill, type Cargo, type Moved } from "./transfer.ts";

/** SQLite would play a journal that it finds beside the file into it. */
export function refuseIfTaken(file: string): void {
  const taken = [file, `${file}-wal`, `${file}-journal`].find((path) =>
    lstatSync(path, { throwIfNoEntry: false }),
  );
  if (!taken) return;
  throw new CopyRefused(`${JSON.stringify(taken)} exists already. Remove it, or name a new file.`);
}

/** The backup keeps the source's schema, so the version that wrote the data can still open it. */
export async function writeBackup(file: string, source: Source, cargo: Cargo): Promise<Moved> {
  // Beside the file, since only within one disk does a file move in a single step.
  const folder = mkdtempSync(`${file}.partial-`);
  const tidy = (): void => rmSync(folder, { recursive: true, force: true });
  process.once("exit", tidy);
  try {
    const draft = join(folder, basename(file));
    await writeSchema(draft, cargo.version);
    const target = await attach(draft, JSON.stringify(file));
    const moved = await fillAndCheck(target, source, cargo).finally(() => target.close());
    sync(draft);
    refuseIfTaken(file);
    renameSync(draft, file);
    return moved;
  } finally {
    process.off("exit", tidy);
    tidy();
  }
}

async function writeSchema(path: string, version: string): Promise<void> {
  // It will hold people's names and ages.
  writeFileSync(path, "", { mode: 0o600 });
  const db = connectInMemory(path);
  try {
    await migrateWithin(db, version);
    await sql`VACUUM INTO ${path}`.execute(db);
  } finally {
    await db.destroy();
  }
}

async function fillAndCheck(target: Place, source: Source, cargo: Cargo): Promise<Moved> {
  const moved = await fill(target, source, cargo);
  await sql`COMMIT`.execute(target.db);
  const check = sql<{ integrity_check: string }>`PRAGMA attached.integrity_check(1)`;
  const verdict = (await check.execute(target.db)).rows[0]?.integrity_check;
  if (verdict === "ok") return moved;
  throw new CopyFailed(`${target.name} came out damaged (${verdict}).`);
}

function sync(path: string): void {
  const handle = openSync(path, "r+");
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}
