import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { findGames, type GameFolder } from "../server/games/manifests.ts";
import { formatFor } from "../shared/format.ts";
import { parseOptions, type OptionRanges } from "../shared/kit/options.ts";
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
): { folder: GameFolder; pairs: string[]; modeRange: OptionRanges } {
  if (game.modes.length === 0) return { folder: game, pairs: [...pairs], modeRange: {} };
  const isMode = (pair: string): boolean => /^\s*mode\s*(=|$)/.test(pair);
  const choices = [CLASSIC, ...game.modes.map(({ path }) => basename(path))];
  const modeRange = { mode: { kind: "choice", choices } } as const;
  const { mode } = accepted(parseOptions(modeRange, pairs.filter(isMode)));
  return {
    folder: game.modes.find(({ path }) => basename(path) === mode) ?? game,
    pairs: pairs.filter((pair) => !isMode(pair)),
    modeRange,
  };
}
