/** The dealer's draw, the paying out, and clearing the table for the next round. */
import { itemAt, sum, type Seat } from "#kit/rules";
import { isTwoCard21, scoreOf } from "../../rules/cards.ts";
import { DEALER_DRAWS } from "../../rules/house-rules.ts";
import { payHand } from "../../rules/settling.ts";
import { isBust, isNatural } from "../../rules/table.ts";
import type { ShowdownEvent } from "./events.ts";
import { drawFrom } from "./playing.ts";
import { announceStandings, inOrder, placesAfter, tempoOf } from "./standings.ts";
import { FEWEST_CHIPS, HOUSE_RULES, isLastRound, seatsWhere, type Table } from "./table.ts";

export function settleRound(table: Table): ShowdownEvent[] {
  const drawn = playDealer(table);
  const payouts = table.players.map((_, seat) => payOut(table, seat));
  const gifts = topUp(table);
  for (const { history, chips } of table.players) history.push(chips);
  const lastPlaceFirst = inOrder(placesAfter(table.players)).toReversed();
  const paid = lastPlaceFirst.map((seat) => itemAt(payouts, seat));
  return [...drawn, ...paid, ...gifts, ...announceStandings(table), ...openNextRound(table)];
}

/** Draws only if some hand depends on it. */
function playDealer({ players, dealer, dealersDeck }: Table): ShowdownEvent[] {
  const total = (): number => scoreOf(dealer).total;
  const events: ShowdownEvent[] = [{ kind: "reveal", card: itemAt(dealer, 1), total: total() }];
  const isContested = players.some((player) =>
    player.hands.some((hand) => !isBust(hand) && !isNatural(player, hand)),
  );
  const draws = (): boolean => isContested && DEALER_DRAWS[HOUSE_RULES.dealer](scoreOf(dealer));
  while (draws()) {
    const card = drawFrom(dealersDeck);
    dealer.push(card);
    events.push({ kind: "draw", card, total: total() });
  }
  return [...events, { kind: "verdict", total: total(), isNatural: isTwoCard21(dealer) }];
}

function payOut(table: Table, seat: Seat): ShowdownEvent {
  const player = itemAt(table.players, seat);
  const settled = player.hands.map((hand) => payHand(HOUSE_RULES, table.dealer, player, hand));
  const net = sum(settled.map(({ paid }) => paid)) - sum(player.hands.map(({ bet }) => bet));
  const outcomes = settled.map(({ outcome }) => outcome);
  return { kind: "payout", seat, outcomes, net, tempo: tempoOf(table) };
}

function topUp(table: Table): ShowdownEvent[] {
  const seats = seatsWhere(table.players, ({ chips }) => chips < FEWEST_CHIPS);
  if (seats.length === 0 || isLastRound(table)) return [];
  for (const seat of seats) itemAt(table.players, seat).chips = FEWEST_CHIPS;
  return [{ kind: "top-up", seats }];
}

function openNextRound(table: Table): ShowdownEvent[] {
  if (isLastRound(table)) {
    table.phase = "over";
    return [];
  }
  for (const player of table.players) player.hands = [];
  table.dealer = [];
  table.round++;
  table.phase = "betting";
  return [{ kind: "round", round: table.round, isLast: isLastRound(table) }];
}
