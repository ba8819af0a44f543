/** A mode is a game of its own, chosen by its parent's option `mode`. */
import type { AnyGame } from "../kit/contract.ts";
import type { OptionRanges } from "../kit/options.ts";

/** The game itself. */
export const CLASSIC = "classic";

/** `classic` first. A game with nothing to choose between has none. */
export function modesOf(game: AnyGame | undefined): string[] {
  return game?.modes?.size ? [CLASSIC, ...game.modes.keys()] : [];
}

export function modeOption(game: AnyGame | undefined): OptionRanges {
  const choices = modesOf(game);
  return choices.length > 0 ? { mode: { kind: "choice", choices } } : {};
}

export function inMode(game: AnyGame | undefined, mode = CLASSIC): AnyGame | undefined {
  return mode === CLASSIC ? game : game?.modes?.get(mode);
}

/** The path of its folder, such as `chess/blitz`. On the wire, classic may be empty. */
export function idInMode(gameId: string, mode = CLASSIC): string {
  return mode === CLASSIC || mode === "" ? gameId : `${gameId}/${mode}`;
}
