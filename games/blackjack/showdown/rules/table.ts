/** The state of a match, and what can be read off it. */
import { itemAt, range, type Phased, type Seat } from "#kit/rules";
import type { Card } from "../../rules/cards.ts";
import { BETS, highestBet, type HouseRules } from "../../rules/house-rules.ts";
import { isPlayed, legalMoves, type ActionKind, type Holding } from "../../rules/table.ts";

export type ShowdownOptions = { rounds: number; hint: boolean; bots: string };

/**
 * Nobody looks at the hole card until all have played, as in an international deal. A peek or
 * insurance would stop the whole room, and could end the last round before anyone had a say.
 */
export const HOUSE_RULES: HouseRules = {
  decks: 1,
  dealer: "stand-on-17",
  deal: "international",
  ties: "push",
  payout: "3:2",
  double: true,
  split: true,
  surrender: false,
  insurance: false,
};

/** The house makes up anybody's chips to this between rounds. */
export const FEWEST_CHIPS = 100;

export interface Player extends Holding {
  /** Until all are in. It is 0 before it is placed. */
  secretBet: number;
  /** Their own for the round, dealt from the end. */
  deck: Card[];
}

export interface Table extends Phased<"betting" | "playing" | "overtime" | "over"> {
  readonly options: ShowdownOptions;
  readonly players: Player[];
  round: number;
  dealer: Card[];
  dealersDeck: Card[];
}

/** A table, or a view of one. */
interface Progress {
  readonly round: number;
  readonly options: { rounds: number };
}

export function isLastRound({ round, options }: Progress): boolean {
  return round === options.rounds;
}

export function mostToBet(progress: Progress, chips: number): number {
  return highestBet(chips, isLastRound(progress) ? Infinity : BETS.max);
}

export function isInPlay({ phase }: Table): boolean {
  return phase === "playing" || phase === "overtime";
}

/** The first of their hands with something to decide, or -1. */
export function openHandOf(player: Player): number {
  return player.hands.findIndex((hand) => !isPlayed(player, hand));
}

export function legalActions(table: Table, player: Player): ActionKind[] {
  if (table.phase === "betting") return player.secretBet === 0 ? ["bet"] : [];
  const number = isInPlay(table) ? openHandOf(player) : -1;
  return number < 0 ? [] : legalMoves(HOUSE_RULES, player, number);
}

export function seatsWhere<Item>(bySeat: readonly Item[], isSo: (item: Item) => boolean): Seat[] {
  return range(bySeat.length).filter((seat) => isSo(itemAt(bySeat, seat)));
}
