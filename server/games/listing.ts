/** What a page must be told of an added game. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Cover } from "../../shared/kit/sentences.ts";
import type { ListedGame, ListedModule, PageListing } from "../../shared/match/added-games.ts";
import { loadSentences } from "./load.ts";
import { ASSETS, FaultyGame, withModes, type GameFolder } from "./manifests.ts";

export async function listForPage(game: GameFolder): Promise<PageListing> {
  const folder = join(game.path, ASSETS);
  const hash = createHash("sha256");
  for (const file of game.manifest.built?.files ?? [])
    hash.update(readFileSync(join(folder, file)));
  const address = `games/${game.id}/${hash.digest("hex").slice(0, 12)}`;
  const games = await Promise.all(withModes([game]).map((it) => list(it, address)));
  return { address, folder, games };
}

async function list(game: GameFolder, address: string): Promise<ListedGame> {
  const { rules, screen, picture, awards, remarks, demo, text, built } = game.manifest;
  const moduleOf = (path: string): ListedModule => {
    const file = basename(path);
    const { libraries = [], styles = [] } = built?.needs[file] ?? {};
    return {
      script: `${address}/${file}`,
      libraries,
      styles: styles.map((it) => `${address}/${it}`),
    };
  };
  const modulesOf = (files: Record<string, string | undefined>): Record<string, ListedModule> =>
    Object.fromEntries(
      Object.entries(files).flatMap(([name, file]) => (file ? [[name, moduleOf(file)]] : [])),
    );
  const covers = Object.keys(text).map(async (it) => [it, await coverOf(game, it)] as const);
  return {
    id: game.id,
    covers: Object.fromEntries(await Promise.all(covers)),
    text: modulesOf(text),
    parts: modulesOf({ rules, screen, picture, awards, remarks, demo }) as ListedGame["parts"],
  };
}

async function coverOf(game: GameFolder, language: string): Promise<Cover> {
  const { title, blurb, teams, howToPlay } = await loadSentences(game, language);
  if (typeof title === "string" && typeof blurb === "string" && Array.isArray(howToPlay)) {
    return { title, blurb, teams };
  }
  throw new FaultyGame(game.id, `its ${language} sentences need a title, a blurb and howToPlay`);
}
