import { fileURLToPath } from "node:url";
import { findGames, type GameFolder } from "../server/games/manifests.ts";
import { formatFor } from "../shared/format.ts";
import { UsageError } from "./usage.ts";

/** This file is built into dist/cli, beside dist/games. */
export const GAMES_FOLDER = fileURLToPath(new URL("../games/", import.meta.url));

export function findGame(id: string | undefined): GameFolder | undefined {
  return findGames(GAMES_FOLDER).find((game) => game.id === id);
}

export function readGame(typed: string): GameFolder {
  const game = findGame(typed);
  if (game) return game;
  const known = formatFor("en-GB").either(findGames(GAMES_FOLDER).map(({ id }) => id));
  throw new UsageError(`Unknown game "${typed}". Choose ${known}.`);
}
