import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let parent: string | undefined;

/** An empty folder, which is removed when the tests end. */
export function temporaryFolder(): string {
  parent ??= makeParent();
  return mkdtempSync(join(parent, "data-"));
}

function makeParent(): string {
  const folder = mkdtempSync(join(tmpdir(), "game-night-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
