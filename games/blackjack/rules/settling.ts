/** Paying out, and clearing the table for the next round. */
import { itemAt, type Seat } from "#kit/rules";
import { BLACKJACK, isTwoCard21, scoreOf, type Card } from "./cards.ts";
import type { Outcome } from "./events.ts";
import { PAYOUTS, TIES, type HouseRules } from "./house-rules.ts";
import { discard, isDueForShuffle, shuffleInDiscards } from "./shoe.ts";
import { canBet, isBust, isNatural } from "./table.ts";
import type { Hand, Holding, Play } from "./table.ts";

const INSURANCE_ODDS = 2;

export function settleHand({ table, events }: Play, seat: Seat, number: number): void {
  const player = itemAt(table.players, seat);
  const hand = itemAt(player.hands, number);
  const { outcome, paid } = payHand(table.options, table.dealer, player, hand);
  events.push({ kind: "settle", seat, hand: number, outcome, bet: hand.bet, paid });
}

/** `paid` includes the stake. */
export function payHand(
  rules: HouseRules,
  dealer: readonly Card[],
  player: Holding,
  hand: Hand,
): { outcome: Outcome; paid: number } {
  const outcome = outcomeOf(rules, dealer, player, hand);
  const paid = hand.bet + winnings(outcome, hand.bet, rules);
  hand.outcome = outcome;
  player.chips += paid;
  return { outcome, paid };
}

export function settleInsurance({ table, events }: Play): void {
  table.players.forEach((player, seat) => {
    if (player.insurance === 0) return;
    const paid = isTwoCard21(table.dealer) ? player.insurance * (1 + INSURANCE_ODDS) : 0;
    player.chips += paid;
    player.insurance = 0;
    events.push({ kind: "settle-insurance", seat, paid });
  });
}

export function settleRound(play: Play): void {
  const { table } = play;
  settleInsurance(play);
  table.players.forEach((player, seat) => {
    player.hands.forEach((hand, number) => hand.outcome ?? settleHand(play, seat, number));
    player.history.push(player.chips);
  });
  if (table.round < table.options.rounds && table.players.some(canBet)) {
    openRound(play, table.round + 1);
  } else {
    table.phase = "over";
  }
}

/** Even a bet that was already lost comes back. */
export function voidRound(play: Play): void {
  const { table, events } = play;
  for (const player of table.players) {
    player.chips = itemAt(player.history, player.history.length - 1);
    player.insurance = 0;
  }
  events.push({ kind: "void" });
  openRound(play, table.round);
}

function outcomeOf(
  options: HouseRules,
  dealer: readonly Card[],
  player: Holding,
  hand: Hand,
): Outcome {
  if (isBust(hand)) return "bust";
  if (isNatural(player, hand)) return isTwoCard21(dealer) ? TIES[options.ties] : "natural";
  if (isTwoCard21(dealer)) return "lose";
  if (hand.move === "surrender") return "surrender";

  const [own, dealers] = [scoreOf(hand.cards).total, scoreOf(dealer).total];
  if (dealers > BLACKJACK || own > dealers) return "win";
  return own === dealers ? TIES[options.ties] : "lose";
}

/** Negative for a loss. */
function winnings(outcome: Outcome, bet: number, { payout }: HouseRules): number {
  const [wins, stake] = PAYOUTS[payout];
  if (outcome === "natural") return Math.floor((bet * wins) / stake);
  if (outcome === "win") return bet;
  if (outcome === "push") return 0;
  return outcome === "surrender" ? -bet / 2 : -bet;
}

function openRound({ table, random, events }: Play, round: number): void {
  const { shoe } = table;
  for (const player of table.players) {
    for (const hand of player.hands) discard(shoe, hand.cards);
    player.hands = [];
  }
  discard(shoe, table.dealer);
  table.dealer = [];
  table.isHoleHidden = false;
  table.round = round;
  table.phase = "betting";
  events.push({ kind: "round", round });
  if (isDueForShuffle(shoe)) {
    shuffleInDiscards(shoe, random);
    events.push({ kind: "shuffle" });
  }
}
