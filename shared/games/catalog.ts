import { blackjack } from "./blackjack/index.ts";
import type { AnyGame } from "./contract.ts";
import { mowerScores } from "./mower-scores/index.ts";
import { mower } from "./mower/index.ts";
import { quidditch } from "./quidditch/index.ts";
import { spaceRace } from "./space-race/index.ts";

const CATALOG = {
  "space-race": spaceRace,
  blackjack,
  quidditch,
  mower,
  "mower-scores": mowerScores,
} satisfies Record<string, AnyGame>;

export type GameId = keyof typeof CATALOG;

/** In the order that the lobby shows them. A new party starts with the first. */
export const GAME_IDS = Object.keys(CATALOG) as GameId[];

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(CATALOG, id);
}

export function gameById(id: GameId): AnyGame {
  return CATALOG[id];
}

/** For an id that was stored, perhaps by a server with other games. */
export function installedGame(id: string): AnyGame | undefined {
  return isGameId(id) ? CATALOG[id] : undefined;
}
