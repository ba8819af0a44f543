import { existsSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gatherGames, type Gathering } from "../server/games/gather.ts";
import { MANIFEST_FILE, readGameFolder, type GameFolder } from "../server/games/manifests.ts";
import { parseSettings } from "../server/settings.ts";
import { formatFor } from "../shared/format.ts";
import { parseOptions, type OptionRanges } from "../shared/kit/options.ts";
import { CLASSIC } from "../shared/match/modes.ts";
import { accepted, UsageError } from "./usage.ts";

/** This file is built into dist/cli, beside dist/games. */
const GAMES_FOLDER = fileURLToPath(new URL("../games/", import.meta.url));

export interface GamesFlag {
  games?: string;
}

export function addedFolders({ games = process.env.GAMES }: GamesFlag): string[] {
  return parseSettings({ games }).games;
}

/** The built-in games, and those of `--games` or `GAMES`. */
export function gather(flags: GamesFlag): Gathering {
  return gatherGames(GAMES_FOLDER, addedFolders(flags));
}

export function readGame(typed: string, { folders, faults }: Gathering): GameFolder {
  const game = folders.find(({ id }) => id === typed);
  if (game) return game;
  const known = formatFor("en-GB").either(folders.map(({ id }) => id));
  throw (
    faults.find(({ id }) => id.split("/")[0] === typed) ??
    new UsageError(`Unknown game "${typed}". Choose ${known}, or add it with --games.`)
  );
}

/** A game as its programmer has it, for `build` and `dev`. */
export function readSources(typed: string): GameFolder {
  if (!existsSync(join(typed, MANIFEST_FILE))) {
    throw new UsageError(
      `There is no ${MANIFEST_FILE} in "${typed}". Name a game's folder, or make one with game-night new.`,
    );
  }
  const game = readGameFolder(realpathSync(typed));
  if (!game.manifest.built) return game;
  throw new UsageError(`"${typed}" holds a built game. Name the folder of its sources.`);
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
