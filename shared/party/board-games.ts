import { GAME_IDS, gameById, isGameId, type GameId } from "../games/catalog.ts";
import type { Box } from "../games/contract.ts";
import { parseOption, type Options } from "../games/options.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { keeperOf, nextBout, type Party, type TableTop } from "./party.ts";

export type BoardGameId = GameId | TableTop["id"];

/** A built-in game or a table-top one. The party's rules treat them alike. */
export interface BoardGame extends Box {
  readonly id: BoardGameId;
  /** A built-in game has none here: its title is a sentence, in each reader's language. */
  readonly title?: string;
  readonly ownerId: number | undefined;
}

export function boardGamesOf(party: Party): BoardGame[] {
  return [
    ...GAME_IDS.map((id) => ({
      id,
      ownerId: party.hostId,
      ...gameById(id).box,
      ...party.boxChanges[id],
    })),
    ...party.tableTops.map((game) => ({ ...game, ownerId: keeperOf(party, game.ownerId) })),
  ];
}

export function findGame(party: Party, id: string): BoardGame | undefined {
  return boardGamesOf(party).find((game) => game.id === id);
}

export function pickedGame(party: Party): BoardGame {
  return findGame(party, party.gameId) ?? missingGame(party);
}

/** A game that this server lacks stays picked while its match is under way, with the seats it has. */
function missingGame({ gameId, hostId, sittings }: Party): BoardGame {
  const seats = sittings.at(-1)?.players.length ?? 0;
  const box = { minAge: 0, minutes: 0, minPlayers: seats, maxPlayers: seats, rating: 0 };
  return { id: gameId, ownerId: hostId, ...box };
}

export function isKeptByHost({ gameId }: Party): boolean {
  return isGameId(gameId) && gameById(gameId).isKeptByHost === true;
}

/** `bySeat` holds what the players chose for themselves. */
export function optionsOf(party: Party, gameId: GameId, bySeat: readonly string[] = []): Options {
  const game = gameById(gameId);
  const picked = game.pick && bySeat.length > 0 && { [game.pick.option]: bySeat.join() };
  const chosen = { ...party.options[gameId], ...picked };
  return game.resolveOptions((nextBout(party) && game.forKnockOut?.(chosen)) || chosen);
}

export function setOption(party: Party, key: string, typed: string): Refused | undefined {
  const { gameId } = party;
  if (!isGameId(gameId)) return refuse({ code: "no-such-option", key, known: [] });
  const { optionRanges } = gameById(gameId);
  const value = parseOption(optionRanges, key, typed);
  if (isRefused(value)) return value;

  const range = optionRanges[key];
  const resets = range?.kind === "choice" ? range.resets : undefined;
  const kept = Object.entries(party.options[gameId] ?? {}).filter(([it]) => !resets?.includes(it));
  party.options[gameId] = { ...Object.fromEntries(kept), [key]: value };
  return undefined;
}
