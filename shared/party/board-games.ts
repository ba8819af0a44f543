import { GAME_IDS, gameById, type GameId } from "../games/catalog.ts";
import type { Box } from "../games/contract.ts";
import { parseOption, type Options } from "../games/options.ts";
import { isRefused, type Refused } from "../refusal.ts";
import type { Party } from "./party.ts";

export interface BoardGame extends Box {
  readonly id: GameId;
  readonly ownerId: number | undefined;
}

export function boardGamesOf(party: Party): BoardGame[] {
  return GAME_IDS.map((id) => builtInGame(party, id));
}

export function pickedGame(party: Party): BoardGame {
  return builtInGame(party, party.gameId);
}

function builtInGame(party: Party, id: GameId): BoardGame {
  return { id, ownerId: party.hostId, ...gameById(id).box };
}

export function optionsOf(party: Party, gameId: GameId): Options {
  return gameById(gameId).resolveOptions(party.options[gameId] ?? {});
}

export function setOption(party: Party, key: string, typed: string): Refused | undefined {
  const value = parseOption(gameById(party.gameId).optionRanges, key, typed);
  if (isRefused(value)) return value;
  party.options[party.gameId] = { ...party.options[party.gameId], [key]: value };
  return undefined;
}
