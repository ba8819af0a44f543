import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { DamagedStore } from "./faults.ts";
import { findJournalDamage } from "./journal-damage.ts";
import { openFile } from "./sqlite-drivers.ts";
import { failureOf, forReading, readRows } from "./sqlite-file.ts";

/** Checking every page of a larger file would hold a restart up for more than a second or so. */
const MOST_CHECKED_BYTES = 256 * 1024 * 1024;
/** SQLite would take a file that is cut shorter than this for a new one. */
const SMALLEST_PAGE_BYTES = 512;

export function damageTo(path: string, why: string, cause?: unknown): DamagedStore {
  const remedy = `Stop the server, move the folder ${JSON.stringify(dirname(path))} aside, and start again with a backup in a new one, or without: see "Damage" in docs/hosting.md.`;
  return new DamagedStore(why, remedy, cause);
}

/** Throws if the database is damaged, and writes nothing to it or to its journal. */
export function checkForDamage(path: string): void {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return;
  const why =
    size < SMALLEST_PAGE_BYTES
      ? `its file is cut off at ${size} bytes`
      : (findJournalDamage(`${path}-wal`) ?? findPageDamage(path, size));
  if (why !== undefined) throw damageTo(path, why);
}

function findPageDamage(path: string, size: number): string | undefined {
  // One that may write would move the journal into the file as it closed, and even a reader would
  // leave an empty journal where there was none.
  const file = openFile(forReading(path, { immutable: !existsSync(`${path}-wal`) }));
  try {
    // Any query finds a file that is cut short, or is no database.
    const schema = readRows(file, "SELECT name, sql FROM sqlite_master");
    // libsql would abort the process on the name or the type of such a column.
    if (JSON.stringify(schema).includes("\uFFFD")) return "its list of tables is overwritten";
    if (size > MOST_CHECKED_BYTES) return undefined;
    const query = "SELECT quick_check AS verdict FROM pragma_quick_check LIMIT 1";
    const [{ verdict = "ok" } = {}] = readRows<{ verdict?: string }>(file, query);
    const [first] = verdict.replace("*** in database main ***\n", "").split("\n");
    return first === "ok" ? undefined : first;
  } catch (error) {
    // That is for the connection that may write to get over, or to report.
    return failureOf(error) ? undefined : (error as Error).message;
  } finally {
    file.close();
  }
}
