import { itemAt, sum, type Seat } from "#kit/rules";
import { FACE_DOWN } from "../../rules/cards.ts";
import type { BlackjackView } from "../../rules/schema.ts";
import { viewHand } from "../../rules/view.ts";
import type { EventOf, ShowdownEvent } from "./events.ts";
import type { ContenderView, SecretBet, ShowdownView } from "./schema.ts";
import { FEWEST_CHIPS, HOUSE_RULES, isInPlay, legalActions, openHandOf } from "./table.ts";
import type { Table } from "./table.ts";

export function view(table: Table): ShowdownView {
  const { options, round, phase, dealer } = table;
  return {
    options: { ...HOUSE_RULES, rounds: options.rounds, hint: options.hint },
    round,
    phase: phase === "overtime" ? "playing" : phase,
    dealer: viewHand(isInPlay(table) ? dealer.with(1, FACE_DOWN) : dealer, 0),
    players: table.players.map((player) => ({
      chips: player.chips,
      lastBet: player.lastBet,
      insurance: 0,
      hands: player.hands.map(({ cards, bet, outcome }) => viewHand(cards, bet, outcome)),
      legal: legalActions(table, player),
      history: [...player.history],
      activeHand: Math.max(0, openHandOf(player)),
    })),
    activeSeat: -1,
    activeHand: 0,
  };
}

/** There is one before the bet too, so that a shared screen is covered while it is chosen. */
export function secret({ phase, players }: Table, seat: Seat): SecretBet | undefined {
  return phase === "betting" ? { bet: itemAt(players, seat).secretBet } : undefined;
}

/** As if it were this seat's turn at a classic table, whose hint and controls then serve. */
export function asTurnOf(whole: ShowdownView, seat: Seat): BlackjackView {
  return { ...whole, activeSeat: seat, activeHand: itemAt(whole.players, seat).activeHand };
}

export function stakeOf({ hands }: ContenderView): number {
  return sum(hands.map(({ bet }) => bet));
}

/** Where the cards and chips lie after an event. What may be done next comes only with the next view. */
export function follow(before: ShowdownView, event: ShowdownEvent): ShowdownView {
  const each = (
    change: (player: ContenderView, seat: Seat) => Partial<ContenderView>,
  ): ShowdownView => ({
    ...before,
    players: before.players.map((player, seat) => ({ ...player, ...change(player, seat) })),
  });
  const { cards } = before.dealer;
  switch (event.kind) {
    case "ready":
    case "bet":
    case "move":
    case "payout":
      return each((player, seat) => (seat === event.seat ? followPlayer(player, event) : {}));
    case "bets-in":
      return each(() => ({ legal: [] }));
    case "deal": {
      const dealt = each(({ lastBet }, seat) => ({
        hands: [viewHand(itemAt(event.cards, seat), lastBet)],
      }));
      return { ...dealt, phase: "playing", dealer: viewHand([event.up, FACE_DOWN], 0) };
    }
    case "reveal":
      return { ...each(() => ({ legal: [] })), dealer: viewHand(cards.with(1, event.card), 0) };
    case "draw":
      return { ...before, dealer: viewHand([...cards, event.card], 0) };
    case "top-up":
      return each(({ chips }) => ({ chips: Math.max(chips, FEWEST_CHIPS) }));
    case "standings":
      return each(({ chips, history }) => ({ history: [...history, chips] }));
    case "round": {
      const cleared = each(() => ({ hands: [], legal: ["bet"] }));
      return { ...cleared, round: event.round, phase: "betting", dealer: viewHand([], 0) };
    }
    default:
      return before;
  }
}

function followPlayer(
  player: ContenderView,
  event: EventOf<"ready" | "bet" | "move" | "payout">,
): Partial<ContenderView> {
  const { chips, hands } = player;
  switch (event.kind) {
    case "ready":
      return { legal: [] };
    case "bet": {
      const { amount } = event;
      return { chips: chips - amount, lastBet: amount, hands: [viewHand([], amount)] };
    }
    case "move":
      return {
        chips: chips + stakeOf(player) - sum(event.bets),
        hands: event.cards.map((cards, number) => viewHand(cards, itemAt(event.bets, number))),
      };
    case "payout":
      return {
        chips: chips + stakeOf(player) + event.net,
        hands: hands.map((hand, number) => ({ ...hand, outcome: itemAt(event.outcomes, number) })),
      };
  }
}
