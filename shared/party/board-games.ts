import { hasBots, type AnyGame, type Box } from "../kit/contract.ts";
import { parseOption, type Options } from "../kit/options.ts";
import { isRefused, type Refused } from "../refusal.ts";
import { keeperOf, nextBout, type Party } from "./party.ts";

/** A built-in game or a table-top one. The party's rules treat them alike. */
export interface BoardGame extends Box {
  readonly id: string;
  /** A built-in game has none here: its title is a sentence, in each reader's language. */
  readonly title?: string;
  readonly ownerId: number | undefined;
}

export function boardGamesOf(party: Party): BoardGame[] {
  return [
    ...Array.from(party.catalog, ([id, { box }]) => ({
      id,
      ownerId: party.hostId,
      ...box,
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

/** None for a table-top game, or for one that this server lacks. */
export function pickedRules({ catalog, gameId }: Party): AnyGame | undefined {
  return catalog.get(gameId);
}

export function offersBots({ catalog }: Party, gameId: string): boolean {
  const game = catalog.get(gameId);
  return game !== undefined && hasBots(game);
}

export function isKeptByHost(party: Party): boolean {
  return pickedRules(party)?.isKeptByHost === true;
}

/** Of the picked game. `bySeat` holds what the players chose for themselves. */
export function optionsOf(party: Party, bySeat: readonly string[] = []): Options {
  const game = pickedRules(party);
  if (!game) return {};
  const picked = game.pick && bySeat.length > 0 && { [game.pick.option]: bySeat.join() };
  const chosen = { ...party.options[party.gameId], ...picked };
  return game.resolveOptions((nextBout(party) && game.forKnockOut?.(chosen)) || chosen);
}

export function setOption(party: Party, key: string, typed: string): Refused | undefined {
  const { gameId } = party;
  const { optionRanges = {} } = pickedRules(party) ?? {};
  const value = parseOption(optionRanges, key, typed);
  if (isRefused(value)) return value;

  const range = optionRanges[key];
  const resets = range?.kind === "choice" ? range.resets : undefined;
  const kept = Object.entries(party.options[gameId] ?? {}).filter(([it]) => !resets?.includes(it));
  party.options[gameId] = { ...Object.fromEntries(kept), [key]: value };
  return undefined;
}
