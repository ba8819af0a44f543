/** Finds the built-in games and those that the host has added. A faulty one is noted, and left out. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { AnyGame, Catalog } from "../../shared/kit/contract.ts";
import type { PageListing } from "../../shared/match/added-games.ts";
import { listForPage } from "./listing.ts";
import { loadRules } from "./load.ts";
import { ASSETS, BUILT_FOLDER, FaultyGame, gamePathsIn, inLobbyOrder } from "./manifests.ts";
import { MANIFEST_FILE, readGameFolder, requireFile, type GameFolder } from "./manifests.ts";

export interface Gathering {
  folders: GameFolder[];
  faults: FaultyGame[];
}

export interface Loaded {
  catalog: Catalog;
  listings: PageListing[];
  faults: FaultyGame[];
}

/** Each of `added` holds a built game, or has them in its subfolders. */
export function gatherGames(builtIn: string, added: readonly string[] = []): Gathering {
  const { folders, faults }: Gathering = { folders: [], faults: [] };
  const tryToAdd = (path: string, read: (path: string) => GameFolder): void => {
    try {
      const game = read(path);
      const other = folders.find(({ id }) => id === game.id);
      if (!other) return void folders.push(game);
      const owner = other.manifest.built ? `the game in ${other.path}` : "a built-in game";
      throw new FaultyGame(game.id, `its id belongs to ${owner}. Rename its folder, and build it`);
    } catch (error) {
      faults.push(asFault(error, basename(path), read === readAdded ? path : undefined));
    }
  };
  for (const path of gamePathsIn(builtIn)) tryToAdd(path, readGameFolder);
  for (const path of new Set(added.flatMap(candidatesIn))) tryToAdd(path, readAdded);
  const [own, others] = [false, true].map((isAdded) =>
    inLobbyOrder(folders.filter(({ manifest }) => "built" in manifest === isAdded)),
  );
  return { folders: [...(own ?? []), ...(others ?? [])], faults };
}

export async function loadGames({ folders, faults }: Gathering): Promise<Loaded> {
  const catalog = new Map<string, AnyGame>();
  const loaded: Loaded = { catalog, listings: [], faults: [...faults] };
  for (const game of folders) {
    const { built } = game.manifest;
    try {
      const rules = await loadRules(game);
      if (built) loaded.listings.push(await listForPage(game));
      catalog.set(game.id, rules);
    } catch (error) {
      loaded.faults.push(asFault(error, game.id, built && game.path));
    }
  }
  return loaded;
}

/** A folder that has neither a game nor subfolders stands for itself, so that it is named. */
function candidatesIn(folder: string): string[] {
  if (existsSync(join(folder, MANIFEST_FILE))) return [folder];
  const inside = readdirSync(folder)
    .filter((name) => !name.startsWith(".") && ![ASSETS, "node_modules"].includes(name))
    .toSorted()
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  return inside.length > 0 ? inside : [folder];
}

function readAdded(path: string): GameFolder {
  const inside = join(path, BUILT_FOLDER);
  const game = readGameFolder(existsSync(join(inside, MANIFEST_FILE)) ? inside : path);
  const { built } = game.manifest;
  if (!built) throw new FaultyGame(game.id, "it has not been built. Run game-night build there");
  for (const file of built.files) requireFile(game, `${ASSETS}/${file}`);
  return game;
}

function asFault(error: unknown, id: string, path: string | undefined): FaultyGame {
  if (!(error instanceof FaultyGame)) return new FaultyGame(id, String(error), path);
  return new FaultyGame(error.id, error.fault, path);
}
