import { itemAt } from "#kit/rules";
import { FACE_DOWN, scoreOf, type Card } from "./cards.ts";
import { DEALER, type BlackjackEvent } from "./events.ts";
import type { BlackjackView, HandView, PlayerView } from "./schema.ts";
import { legalActions, type Table } from "./table.ts";

export function view(table: Table): BlackjackView {
  const { options, round, phase, dealer, isHoleHidden } = table;
  return {
    options,
    round,
    phase,
    dealer: viewHand(isHoleHidden ? dealer.with(1, FACE_DOWN) : dealer, 0),
    players: table.players.map((player, seat) => ({
      chips: player.chips,
      lastBet: player.lastBet,
      insurance: player.insurance,
      hands: player.hands.map(({ cards, bet, outcome }) => viewHand(cards, bet, outcome)),
      legal: legalActions(table, player, seat),
      history: [...player.history],
    })),
    activeSeat: phase === "playing" ? table.seat : -1,
    activeHand: phase === "playing" ? table.hand : 0,
  };
}

export function viewHand(
  cards: readonly Card[],
  bet: number,
  outcome: HandView["outcome"] = "",
): HandView {
  const { total, soft } = scoreOf(cards);
  return { cards: [...cards], total, soft, bet, outcome };
}

/** Where the cards and chips lie after an event. Who acts next comes only with the next view. */
export function follow(before: BlackjackView, event: BlackjackEvent): BlackjackView {
  const { dealer, players } = before;
  switch (event.kind) {
    case "shuffle":
    case "peek":
      return before;
    case "reveal":
      return { ...before, activeSeat: -1, dealer: viewHand(dealer.cards.with(1, event.card), 0) };
    case "void":
    case "round":
      return {
        ...before,
        round: event.kind === "round" ? event.round : before.round,
        activeSeat: -1,
        dealer: viewHand([], 0),
        players: players.map((player) => {
          const chips = event.kind === "void" ? (player.history.at(-1) ?? 0) : player.chips;
          return { ...player, chips, insurance: 0, hands: [] };
        }),
      };
    default: {
      if (event.kind === "card" && event.seat === DEALER) {
        return { ...before, activeSeat: -1, dealer: viewHand([...dealer.cards, event.card], 0) };
      }
      const player = itemAt(players, event.seat);
      const changed = { ...player, ...followPlayer(player, event) };
      return { ...before, players: players.with(event.seat, changed) };
    }
  }
}

function followPlayer(
  { chips, hands }: PlayerView,
  event: Extract<BlackjackEvent, { seat: number }>,
): Partial<PlayerView> {
  if (event.kind === "bet") {
    const { amount } = event;
    return { chips: chips - amount, lastBet: amount, hands: [viewHand([], amount)] };
  }
  if (event.kind === "insure") return { chips: chips - event.amount, insurance: event.amount };
  if (event.kind === "settle-insurance") return { chips: chips + event.paid, insurance: 0 };

  const { cards, bet } = itemAt(hands, event.hand);
  const replaced = (...next: HandView[]): HandView[] => hands.toSpliced(event.hand, 1, ...next);
  if (event.kind === "card") return { hands: replaced(viewHand([...cards, event.card], bet)) };
  if (event.kind === "settle") {
    return { chips: chips + event.paid, hands: replaced(viewHand(cards, bet, event.outcome)) };
  }
  if (event.move === "double")
    return { chips: chips - bet, hands: replaced(viewHand(cards, bet * 2)) };
  if (event.move !== "split") return {};
  return { chips: chips - bet, hands: replaced(...cards.map((card) => viewHand([card], bet))) };
}
