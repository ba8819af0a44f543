import { hasBots, type AnyGame, type Box, type TurnGame } from "../kit/contract.ts";
import { parseOption, type Options } from "../kit/options.ts";
import { unlessFaulty } from "../match/game-fault.ts";
import { CLASSIC, idInMode, inMode, modeOption, modesOf } from "../match/modes.ts";
import { isRefused, type Refused } from "../refusal.ts";
import { keeperOf, nextBout, type Party } from "./party.ts";
import type { Sitting } from "./sittings.ts";

/** A built-in game or a table-top one. The party's rules treat them alike. */
export interface BoardGame extends Box {
  readonly id: string;
  /** A built-in game has none here: its title is a sentence, in each reader's language. */
  readonly title?: string;
  readonly ownerId: number | undefined;
}

export function boardGamesOf(party: Party): BoardGame[] {
  return [
    ...Array.from(party.catalog, ([id, game]) => ({
      id,
      ownerId: party.hostId,
      ...game.box,
      ...party.boxChanges[id],
      ...modeBox(party, id, chosenMode(party, id)),
    })),
    ...party.tableTops.map((game) => ({ ...game, ownerId: keeperOf(party, game.ownerId) })),
  ];
}

/** A mode that this server lacks gives way to the classic game. */
export function chosenMode({ catalog, modes }: Party, gameId: string): string {
  return modesOf(catalog.get(gameId)).find((mode) => mode === modes?.[gameId]) ?? CLASSIC;
}

/** A mode has its own players and minutes. The age and the rating are its game's. */
export function modeBox(
  { catalog, boxChanges }: Party,
  gameId: string,
  mode: string,
): Omit<Box, "minAge" | "rating"> {
  const box = inMode(catalog.get(gameId), mode)?.box;
  const { minPlayers = 0, maxPlayers = 0, minutes = 0 } = box ?? {};
  return {
    minPlayers,
    maxPlayers,
    minutes: boxChanges[idInMode(gameId, mode)]?.minutes ?? minutes,
  };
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

/** In the chosen mode. None for a table-top game, or for one that this server lacks. */
export function rulesOf(party: Party, gameId: string): AnyGame | undefined {
  return inMode(party.catalog.get(gameId), chosenMode(party, gameId));
}

export function pickedRules(party: Party): AnyGame | undefined {
  return rulesOf(party, party.gameId);
}

export function rulesAt({ catalog }: Party, { gameId, mode }: Sitting): AnyGame | undefined {
  return inMode(catalog.get(gameId), mode);
}

export function promptRulesOf(party: Party, gameId: string): TurnGame["prompts"] {
  const game = rulesOf(party, gameId);
  return game?.kind === "turn" ? game.prompts : undefined;
}

export function offersBots(party: Party, gameId: string): boolean {
  const game = rulesOf(party, gameId);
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
  const mode = chosenMode(party, party.gameId);
  const spoken = offersLanguage(game, party.language) && { language: party.language };
  const chosen = { ...spoken, ...party.options[idInMode(party.gameId, mode)], ...picked };
  const options = game.resolveOptions((nextBout(party) && game.forKnockOut?.(chosen)) || chosen);
  return mode === CLASSIC ? options : { ...options, mode };
}

/** The picked game's option `language` follows it, for as long as the host has not set that. */
export function followLanguage(party: Party, language: string | undefined): undefined {
  if (offersLanguage(pickedRules(party), language)) party.language = language;
}

function offersLanguage(game: AnyGame | undefined, language?: string): language is string {
  const range = game?.optionRanges.language;
  return range?.kind === "choice" && range.choices.some((choice) => choice === language);
}

/** How long the picked game should take as it is set up. A built-in one goes by its own box. */
export function expectedMinutes(party: Party): number {
  const game = pickedRules(party);
  if (!game) return pickedGame(party).minutes;
  const { box, lengthOption: key } = game;
  if (key === undefined) return box.minutes;
  const scaled = (): number =>
    (box.minutes * Number(optionsOf(party)[key])) / Number(game.resolveOptions({})[key]);
  return unlessFaulty(scaled) ?? box.minutes;
}

export function setOption(party: Party, key: string, typed: string): Refused | undefined {
  const gameId = idInMode(party.gameId, chosenMode(party, party.gameId));
  const { optionRanges = {} } = pickedRules(party) ?? {};
  const value = parseOption(
    { ...optionRanges, ...modeOption(party.catalog.get(party.gameId)) },
    key,
    typed,
  );
  if (isRefused(value)) return value;

  const range = optionRanges[key];
  const resets = range?.kind === "choice" ? range.resets : undefined;
  const kept = Object.entries(party.options[gameId] ?? {}).filter(([it]) => !resets?.includes(it));
  party.options[gameId] = { ...Object.fromEntries(kept), [key]: value };
  return undefined;
}
