/** The built-in games, gathered from their sources as the command gathers them from the build. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../../scripts/prepare.js";
import { loadCatalog, loadSentences } from "../../server/games/load.ts";
import { findGames } from "../../server/games/manifests.ts";

const GAMES_FOLDER = join(ROOT, "games");
export const catalog = await loadCatalog(GAMES_FOLDER);
export const GAME_IDS = [...catalog.keys()];

const english = new Map(
  await Promise.all(
    findGames(GAMES_FOLDER).map(async (it) => [it.id, await loadSentences(it, "en")] as const),
  ),
);

export function gameById(id: string) {
  return catalog.get(id) ?? assert.fail(`No game ${id}`);
}

export function englishOf(id: string) {
  return english.get(id) ?? assert.fail(`No game ${id}`);
}
