/** Putting chips on the table, and ranking what is left of them. */
import { firstsOf, itemAt, placesOf, refuse, type Refused, type Result } from "#kit/rules";
import type { Move } from "./events.ts";
import { BETS } from "./house-rules.ts";
import { makeHand, type Holding } from "./table.ts";

export function refuseBet(amount: number, max: number): Refused | undefined {
  if (amount >= BETS.min && amount <= max && amount % BETS.step === 0) return undefined;
  return refuse({ code: "not-in-steps", field: "bet", ...BETS, max });
}

export function stakeBet(player: Holding, amount: number): void {
  player.chips -= amount;
  player.lastBet = amount;
  player.hands = [makeHand(amount)];
}

/** All of a move but the cards that it is owed. */
export function stakeMove(player: Holding, number: number, move: Move): void {
  const hand = itemAt(player.hands, number);
  hand.move = move;
  if (move === "double" || move === "split") player.chips -= hand.bet;
  if (move === "double") hand.bet *= 2;
  if (move === "split") {
    player.hands.splice(number, 1, ...hand.cards.map((card) => makeHand(hand.bet, [card])));
  }
}

export function rankByChips(players: readonly Holding[], isWon: boolean): Result {
  const places = placesOf(players, (one, other) => one.chips > other.chips);
  return { places, winners: isWon ? firstsOf(places) : [] };
}
