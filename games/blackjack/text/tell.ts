import { itemAt } from "#kit/rules";
import { FACE_DOWN, rankOf, suitOf, type Card } from "../rules/cards.ts";
import { DEALER, type BlackjackEvent } from "../rules/events.ts";
import { PAYOUTS, type HouseRules } from "../rules/house-rules.ts";
import type en from "./en.ts";

type Words = typeof en;

const OPTIONAL_MOVES = ["double", "split", "surrender"] as const;

/** The rules in force, a sentence each, the weightiest first. */
export function tellHouseRules({ houseRules: words }: Words, rules: HouseRules): string[] {
  const verbs = (isAllowed: boolean): string[] =>
    OPTIONAL_MOVES.filter((move) => rules[move] === isAllowed).map((move) => words.verbs[move]);
  const [wins, stake] = PAYOUTS[rules.payout];
  return [
    words.payout(wins, stake),
    words.dealer[rules.dealer],
    words.ties[rules.ties],
    words.insurance(rules.insurance),
    ...(verbs(true).length > 0 ? [words.allowed(verbs(true))] : []),
    ...(verbs(false).length > 0 ? [words.forbidden(verbs(false))] : []),
    words.deal[rules.deal],
    words.decks(rules.decks),
  ];
}

export function tellCard(words: Words, card: Card): string {
  return card === FACE_DOWN ? words.faceDown : words.card(rankOf(card), suitOf(card));
}

export function tellBlackjack(
  words: Words,
  event: BlackjackEvent,
  names: readonly string[],
): string {
  switch (event.kind) {
    case "round":
      return words.newRound(event.round);
    case "bet":
      return words.betPlaced(itemAt(names, event.seat), event.amount);
    case "shuffle":
      return words.shuffled;
    case "card":
      return event.seat === DEALER
        ? words.dealerDrew(tellCard(words, event.card), event.total)
        : words.dealt(itemAt(names, event.seat), tellCard(words, event.card), event.total);
    case "insure":
      return words.insured(itemAt(names, event.seat), event.amount);
    case "peek":
      return words.peeked;
    case "move":
      return words.moved(itemAt(names, event.seat), event.move);
    case "reveal":
      return words.revealed(tellCard(words, event.card), event.total);
    case "settle":
      return words.settled(
        itemAt(names, event.seat),
        event.outcome,
        Math.abs(event.paid - event.bet),
      );
    case "settle-insurance":
      return words.insurancePaid(itemAt(names, event.seat), event.paid);
    case "void":
      return words.voided;
  }
}
