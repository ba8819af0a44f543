/** `game-night backup` and `game-night copy`. */
import { accessSync, constants as files } from "node:fs";
import { constants } from "node:os";
import { dirname } from "node:path";
import { parseSettings, settingsFromEnvironment } from "../../server/settings.ts";
import type { TypedSettings } from "../../server/settings.ts";
import { refuseIfTaken, writeBackup } from "../../server/store/copy/backup.ts";
import { CopyFailed, CopyRefused, type Source } from "../../server/store/copy/places.ts";
import { cargoOf, copyInto, type Cargo, type Moved } from "../../server/store/copy/transfer.ts";
import { DamagedStore } from "../../server/store/faults.ts";
import { oneLine, UsageError } from "../usage.ts";
import { postgresAt, readAddress, readPath, sqliteAt, type Address } from "./addresses.ts";

const FAILED_CHECK = 1;

export async function backup(typedFile: string, flags: TypedSettings): Promise<void> {
  const typed = { ...settingsFromEnvironment(), ...flags };
  // The other settings are no concern of a backup, even if they are wrong.
  const { dataDir, databaseUrl } = parseSettings({
    dataDir: typed.dataDir,
    databaseUrl: typed.databaseUrl,
  });
  const from = databaseUrl ? postgresAt(databaseUrl, "DATABASE_URL") : sqliteAt(dataDir);
  const file = readPath(typedFile, "FILE");
  const name = JSON.stringify(file);
  await reading(from, "No backup was written.", async (source, cargo) => {
    await opening(`write ${name}`, () => {
      accessSync(dirname(file), files.W_OK);
      refuseIfTaken(file);
    });
    report(`Backed up ${from.name} to ${name}`, await writeBackup(file, source, cargo), cargo);
  });
}

export async function copy(typedFrom: string, typedTo: string): Promise<void> {
  const [from, to] = [readAddress(typedFrom, "FROM"), readAddress(typedTo, "TO")];
  await reading(from, "Nothing was copied.", async (source, cargo) => {
    const isServed = await source.isServed();
    const target = await opening(`write to ${to.name}`, () => to.write());
    const moved = await copyInto(target, source, cargo).finally(() => target.close());
    report(`Copied ${from.name} to ${to.name}`, moved, cargo);
    if (!isServed) return;
    console.error(
      `A server is using ${from.name}. What it has stored since the copy began is not in the copy. To lose nothing, stop it and copy to a new target.`,
    );
  });
}

/** @param outcome what is so if the work does not get to its end */
async function reading(
  from: Address,
  outcome: string,
  work: (source: Source, cargo: Cargo) => Promise<void>,
): Promise<void> {
  // By way of `exit`, so that half a backup is removed.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  let source: Source | undefined;
  try {
    source = await opening(`read ${from.name}`, () => from.read());
    await work(source, await cargoOf(source));
  } catch (error) {
    if (error instanceof UsageError || error instanceof CopyRefused)
      throw new UsageError(error.message);
    console.error(oneLine(`${sayFailure(error)} ${outcome}`));
    process.exitCode = FAILED_CHECK;
  } finally {
    await source?.close();
  }
}

/** A place that cannot even be opened has been named wrongly. */
async function opening<Value>(deed: string, open: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await open();
  } catch (error) {
    if ([UsageError, CopyRefused, DamagedStore].some((kind) => error instanceof kind)) throw error;
    throw new UsageError(`Cannot ${deed} (${reasonOf(error)}).`);
  }
}

function sayFailure(error: unknown): string {
  if (error instanceof CopyFailed) return error.message;
  if (error instanceof DamagedStore)
    return `The database is damaged (${error.why}): see "Damage" in docs/hosting.md.`;
  return `The copying broke off (${reasonOf(error)}).`;
}

/** A connection that has been tried at several addresses fails with no message. */
function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}

function report(headline: string, moved: Moved, { strangers }: Cargo): void {
  const counts = [...moved]
    .filter(([, rows]) => rows > 0)
    .map(([table, rows]) => `${rows.toLocaleString("en").padStart(11)}  ${table}`);
  console.log([`${oneLine(headline)}, and compared every row:`, ...counts].join("\n"));
  if (strangers.length === 0) return;
  console.error(oneLine(`Left out, since they are not Game Night's: ${strangers.join(", ")}.`));
}
