import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { loadRules } from "../../server/games/load.ts";
import { BUILT_FOLDER, FaultyGame, readGameFolder } from "../../server/games/manifests.ts";
import { readSources } from "../games.ts";
import { FAILED_CHECK, quoted } from "../usage.ts";
import { configFor, findVite } from "./bundle.ts";
import { precompress } from "./precompress.ts";

export async function build(typed: string): Promise<void> {
  const game = readSources(typed);
  const vite = await findVite(game.path);
  // A build that fails leaves the last one as it was.
  const scratch = mkdtempSync(join(tmpdir(), "game-night-build-"));
  try {
    await vite.build(vite.mergeConfig(configFor(game, scratch), { plugins: [precompress()] }));
    await loadRules(readGameFolder(scratch));
    const built = join(game.path, BUILT_FOLDER);
    rmSync(built, { recursive: true, force: true });
    cpSync(scratch, built, { recursive: true });
    const shown = relative(process.cwd(), built);
    console.log(`Built ${game.id}. Serve it with: game-night --games ${quoted(shown)}`);
  } catch (error) {
    console.error(sayFault(error));
    process.exitCode = FAILED_CHECK;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The bundler's own messages show the file, the line and the code there. */
function sayFault(error: unknown): string {
  if (error instanceof FaultyGame) return error.message;
  const { errors = [error as Error] } = error as { errors?: Error[] };
  return errors.map(({ message }) => stripVTControlCharacters(message).trim()).join("\n\n");
}
