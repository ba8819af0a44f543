/**
 * A game that is added with `--games` is built without the kit, Preact and PixiJS. The host lends it
 * its own, on a global, before it imports the game's modules. An import map would do that only from
 * Chromium 89 and Safari 16.4, and not in Node.
 */
import type { Cover } from "../kit/sentences.ts";

/** Raised whenever the kit gains something, so that an older host can tell what it cannot serve. */
export const KIT_VERSION = 1;

/** Built games name it, so it never changes. */
export const LENT = "game-night.libraries";

/** The id of the element in which a page gets its `ListedGame`s, as JSON. */
export const ADDED_GAMES = "added-games";

/** What must be there before a module is imported. */
export interface Needs {
  libraries: string[];
  styles: string[];
}

/** Its addresses are from the server's root. */
export interface ListedModule extends Needs {
  script: string;
}

/** A game or a mode, as a page is told of it. */
export interface ListedGame {
  id: string;
  /** These two are by language, and have `en`. */
  covers: Record<string, Cover>;
  text: Record<string, ListedModule>;
  parts: Record<"rules" | "screen", ListedModule> &
    Partial<Record<"picture" | "awards" | "remarks" | "demo", ListedModule>>;
}

/** A game with its modes, and the folder whose files are served under its address. */
export interface PageListing {
  address: string;
  folder: string;
  games: ListedGame[];
}

export function lend(name: string, library: object): void {
  const shelves = globalThis as Record<symbol, Record<string, object> | undefined>;
  (shelves[Symbol.for(LENT)] ??= {})[name] = library;
}
