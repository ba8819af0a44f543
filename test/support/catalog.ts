/** The built-in games, gathered from their sources as the command gathers them from the build. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/prepare.js";
import { loadCatalog, loadSentences } from "../../server/games/load.ts";
import { findGames, withModes } from "../../server/games/manifests.ts";
import type { Catalog } from "../../shared/kit/contract.ts";
import type { Remarks } from "../../shared/kit/remarks.ts";
import { inMode } from "../../shared/match/modes.ts";
import type { SentencesByLanguage } from "../../testing/conformance.ts";

const GAMES_FOLDER = join(ROOT, "games");
export const catalogWithDemos = await loadCatalog(GAMES_FOLDER);
/** Without their demonstrations, so that a test with a TV need not sit through one. */
export const catalog = withoutDemos(catalogWithDemos);
export const GAME_IDS = [...catalog.keys()];
const folders = withModes(findGames(GAMES_FOLDER));
/** Each game and each of its modes, such as `space-race/mutiny`. */
export const RULES_IDS = folders.map(({ id }) => id);

const sentences = new Map<string, SentencesByLanguage>();
for (const game of folders) {
  const loading = Object.keys(game.manifest.text).map(
    async (language) => [language, await loadSentences(game, language)] as const,
  );
  sentences.set(game.id, Object.fromEntries(await Promise.all(loading)) as SentencesByLanguage);
}

function withoutDemos(games: Catalog): Catalog {
  return new Map(
    [...games].map(([id, game]) => [
      id,
      { ...game, hasDemo: false, ...(game.modes && { modes: withoutDemos(game.modes) }) },
    ]),
  );
}

export function gameById(id: string) {
  const [gameId = "", mode] = id.split("/");
  return inMode(catalog.get(gameId), mode) ?? assert.fail(`No game ${id}`);
}

export function sentencesOf(id: string) {
  return sentences.get(id) ?? assert.fail(`No game ${id}`);
}

export function englishOf(id: string) {
  return sentencesOf(id).en;
}

export async function remarksOf(id: string): Promise<Remarks | undefined> {
  const { path, manifest } = folders.find((it) => it.id === id) ?? assert.fail(`No game ${id}`);
  if (!manifest.remarks) return undefined;
  const url = pathToFileURL(join(path, manifest.remarks)).href;
  return ((await import(url)) as { default: Remarks }).default;
}
