/** The state of a match, and what can be read off it. */
import { itemAt, type Random, type Seat } from "#kit/rules";
import { ACE, BLACKJACK, isTwoCard21, scoreOf, valueOf, type Card } from "./cards.ts";
import type { BlackjackEvent, Move, Outcome } from "./events.ts";
import { BETS, MAX_HANDS, STARTING_CHIPS, type HouseRules } from "./house-rules.ts";
import type { BlackjackOptions } from "./options.ts";
import type { Shoe } from "./shoe.ts";

export type Phase = "betting" | "insurance" | "playing" | "over";
export type ActionKind = "bet" | "insurance" | "no-insurance" | Move;

export interface Hand {
  readonly cards: Card[];
  bet: number;
  /** Its player's latest move, if they have made one with these cards. */
  move: Move | undefined;
  /** Set once it is settled. */
  outcome: Outcome | undefined;
}

/** What a player has in every mode. */
export interface Holding {
  /** Not counting what is staked. */
  chips: number;
  lastBet: number;
  /** A bet makes a hand, with no cards yet. */
  hands: Hand[];
  /** The chips at the start, and after each round. */
  history: number[];
}

export interface Player extends Holding {
  isOfferedInsurance: boolean;
  /** What is staked on the dealer having a natural. */
  insurance: number;
}

export interface Table {
  /** For someone alone, who has only the house to beat. */
  readonly mustEndAhead: boolean;
  readonly options: BlackjackOptions;
  readonly shoe: Shoe;
  readonly players: Player[];
  dealer: Card[];
  isHoleHidden: boolean;
  round: number;
  phase: Phase;
  /** While playing: whose hand it is, and which of theirs. */
  seat: Seat;
  hand: number;
}

/** The table while an action is played out on it. */
export interface Play {
  readonly table: Table;
  readonly random: Random;
  readonly events: BlackjackEvent[];
}

export function makeHolding(): Holding {
  return { chips: STARTING_CHIPS, lastBet: BETS.min, hands: [], history: [STARTING_CHIPS] };
}

export function makeHand(bet: number, cards: Card[] = []): Hand {
  return { cards, bet, move: undefined, outcome: undefined };
}

/** 21 after a split is not one. */
export function isNatural(player: Holding, hand: Hand): boolean {
  return player.hands.length === 1 && isTwoCard21(hand.cards);
}

export function isBust({ cards }: Hand): boolean {
  return scoreOf(cards).total > BLACKJACK;
}

/** Whether its player has nothing more to decide about it. */
export function isPlayed(player: Holding, { cards, move }: Hand): boolean {
  const isSplitAce = player.hands.length > 1 && valueOf(itemAt(cards, 0)) === ACE;
  const isClosed = move === "stand" || move === "double" || move === "surrender";
  return isSplitAce || isClosed || scoreOf(cards).total >= BLACKJACK;
}

/** What the dealer's first card counts, from 2 to 11. */
export function upCount({ dealer }: Table): number {
  const value = valueOf(itemAt(dealer, 0));
  return value === ACE ? 11 : value;
}

export function canBet({ chips }: Holding): boolean {
  return chips >= BETS.min;
}

export function isDue(table: Table, player: Player, seat: Seat): boolean {
  if (table.phase === "betting") return player.hands.length === 0 && canBet(player);
  if (table.phase === "insurance") return player.isOfferedInsurance;
  return table.phase === "playing" && seat === table.seat;
}

export function legalActions(table: Table, player: Player, seat: Seat): ActionKind[] {
  if (!isDue(table, player, seat)) return [];
  if (table.phase === "betting") return ["bet"];
  if (table.phase === "insurance") return ["insurance", "no-insurance"];
  return legalMoves(table.options, player, table.hand);
}

export function legalMoves(options: HouseRules, player: Holding, number: number): Move[] {
  const { cards, bet } = itemAt(player.hands, number);
  const legal: Move[] = ["hit", "stand"];
  if (cards.length > 2) return legal;
  const canMatchBet = player.chips >= bet;
  const isPair = valueOf(itemAt(cards, 0)) === valueOf(itemAt(cards, 1));
  if (options.double && canMatchBet) legal.push("double");
  if (options.split && canMatchBet && isPair && player.hands.length < MAX_HANDS)
    legal.push("split");
  if (options.surrender && player.hands.length === 1) legal.push("surrender");
  return legal;
}
