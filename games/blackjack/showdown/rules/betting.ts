/** The secret bets, their reveal and the deal. */
import { itemAt, type Random, type Refused, type Seat } from "#kit/rules";
import type { Card } from "../../rules/cards.ts";
import { BETS } from "../../rules/house-rules.ts";
import { makeShoe } from "../../rules/shoe.ts";
import { refuseBet, stakeBet } from "../../rules/staking.ts";
import type { ShowdownEvent } from "./events.ts";
import { drawFrom } from "./playing.ts";
import { inOrder, placesAfter, tempoOf } from "./standings.ts";
import { HOUSE_RULES, isLastRound, mostToBet, type Table } from "./table.ts";

/** The chips stay where they are, for everybody can count them. */
export function placeBet(table: Table, seat: Seat, amount: number): ShowdownEvent[] | Refused {
  const player = itemAt(table.players, seat);
  const refused = refuseBet(amount, mostToBet(table, player.chips));
  if (refused) return refused;
  player.secretBet = amount;
  return [{ kind: "ready", seat }];
}

export function closeBetting(table: Table, random: Random): ShowdownEvent[] {
  const lastPlaceFirst = inOrder(placesAfter(table.players)).toReversed();
  const bets = lastPlaceFirst.map((seat) => revealBet(table, seat));
  table.phase = "playing";
  return [{ kind: "bets-in", isLast: isLastRound(table) }, ...bets, deal(table, random)];
}

function revealBet(table: Table, seat: Seat): ShowdownEvent {
  const player = itemAt(table.players, seat);
  const amount = player.secretBet || BETS.min;
  player.secretBet = 0;
  stakeBet(player, amount);
  return { kind: "bet", seat, amount, isAllIn: player.chips < BETS.min, tempo: tempoOf(table) };
}

/**
 * Everybody gets a deck of their own. From one shoe, the quick would take the cards of the slow,
 * and the slow could count those of the quick.
 */
function deal(table: Table, random: Random): ShowdownEvent {
  const shuffled = (): Card[] => makeShoe(HOUSE_RULES.decks, random).cards;
  table.dealersDeck = shuffled();
  table.dealer = [drawFrom(table.dealersDeck), drawFrom(table.dealersDeck)];
  const cards = table.players.map((player) => {
    player.deck = shuffled();
    const pair = [drawFrom(player.deck), drawFrom(player.deck)];
    itemAt(player.hands, 0).cards.push(...pair);
    return pair;
  });
  return { kind: "deal", cards, up: itemAt(table.dealer, 0) };
}
