import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { findGames, type GameFolder } from "../server/games/manifests.ts";
import { formatFor } from "../shared/format.ts";
import { parseOptions } from "../shared/kit/options.ts";
import { CLASSIC } from "../shared/match/modes.ts";
import { accepted, UsageError } from "./usage.ts";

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

/** The mode that `--option mode=…` names, or else the game itself, and the options besides. */
export function readMode(
  game: GameFolder,
  pairs: readonly string[] = [],
): { folder: GameFolder; pairs: string[] } {
  const isMode = (pair: string): boolean => game.modes.length > 0 && /^\s*mode\s*(=|$)/.test(pair);
  const choices = [CLASSIC, ...game.modes.map(({ path }) => basename(path))];
  const ranges = { mode: { kind: "choice", choices } } as const;
  const { mode } = accepted(parseOptions(ranges, pairs.filter(isMode)));
  return {
    folder: game.modes.find(({ path }) => basename(path) === mode) ?? game,
    pairs: pairs.filter((pair) => !isMode(pair)),
  };
}
