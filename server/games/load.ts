/** Imports the parts of a game that run in Node. Its screen and its picture never do. */
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import * as rulesKit from "../../shared/kit/api.ts";
import type { Awards } from "../../shared/kit/awards.ts";
import type { AnyGame, Catalog } from "../../shared/kit/contract.ts";
import type { GameSentences } from "../../shared/kit/sentences.ts";
import type { TerminalGame } from "../../shared/kit/terminal.ts";
import { lend } from "../../shared/match/added-games.ts";
import { faultIn } from "../../shared/match/definition-faults.ts";
import { FaultyGame, findGames, requireFile, textIn, type GameFolder } from "./manifests.ts";

lend("game-night/rules", rulesKit);

/** Throws at the first fault. */
export async function loadCatalog(folder: string): Promise<Catalog> {
  const games = findGames(folder).map(async (game) => [game.id, await loadRules(game)] as const);
  return new Map(await Promise.all(games));
}

export async function loadRules(game: GameFolder): Promise<AnyGame> {
  const written = await loadPart<AnyGame>(game, game.manifest.rules, faultIn);
  const rules = game.manifest.demo ? { ...written, hasDemo: true } : written;
  const modes = game.modes.map(async (it) => [basename(it.path), await loadRules(it)] as const);
  const { awards } = game.manifest;
  return {
    ...rules,
    ...(modes.length > 0 && { modes: new Map(await Promise.all(modes)) }),
    ...(awards !== undefined && { awards: await loadPart<Awards>(game, awards) }),
  };
}

export function loadSentences(game: GameFolder, language: string): Promise<GameSentences> {
  return loadPart(game, textIn(game.manifest, language));
}

export async function loadTerminal(game: GameFolder): Promise<TerminalGame | undefined> {
  const { terminal } = game.manifest;
  return terminal === undefined ? undefined : loadPart(game, terminal);
}

async function loadPart<Part>(
  game: GameFolder,
  file: string,
  findFault = (part: unknown) => (part ? undefined : `its ${file} has no default export`),
): Promise<Part> {
  const url = pathToFileURL(requireFile(game, file)).href;
  let fault: string | undefined;
  try {
    const { default: part } = (await import(/* @vite-ignore */ url)) as { default: Part };
    fault = findFault(part);
    if (!fault) return part;
  } catch (error) {
    fault = `its ${file} threw ${String(error).split("\n", 1)[0]}`;
    throw Object.assign(new FaultyGame(game.id, fault), { cause: error });
  }
  throw new FaultyGame(game.id, fault);
}
