import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { BUILT_FOLDER } from "../../server/games/manifests.ts";

const LOOK_MS = 150;

/**
 * Runs `onChange` now, and after each change in the folder or among `others`. The bundler's own
 * watcher knows only the files of a build that worked, and so misses a manifest or a file to come.
 */
export async function watchFolder(
  folder: string,
  others: () => readonly string[],
  onChange: () => Promise<void>,
): Promise<void> {
  const seen = new Map<string, string>();
  async function look(): Promise<void> {
    const files = new Set([...seen.keys(), ...filesIn(folder), ...others()]);
    const changed = [...files].filter((file) => {
      const [before, now] = [seen.get(file), stampOf(file)];
      seen.set(file, now);
      return before !== now;
    });
    if (changed.length > 0) await onChange();
  }
  async function keepLooking(): Promise<never> {
    for (;;) await pause(LOOK_MS).then(look);
  }
  await look();
  void keepLooking();
}

/** An editor, or Git, may take away a file or a folder at any moment. */
function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && ![BUILT_FOLDER, "node_modules"].includes(name))
      .flatMap((it) => (it.isDirectory() ? filesIn(join(folder, it.name)) : join(folder, it.name)));
  } catch {
    return [];
  }
}

function stampOf(file: string): string {
  try {
    const { mtimeMs, size } = statSync(file);
    return `${mtimeMs} ${size}`;
  } catch {
    return "gone";
  }
}
