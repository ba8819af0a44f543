/** The hands, which all play at once. */
import { itemAt, type Seat } from "#kit/rules";
import { scoreOf, type Card } from "../../rules/cards.ts";
import type { Move } from "../../rules/events.ts";
import { stakeMove } from "../../rules/staking.ts";
import type { EventOf, ShowdownEvent } from "./events.ts";
import { openHandOf, type Player, type Table } from "./table.ts";

/** No card can bust a hand of this or less. */
const SAFE_TOTAL = 11;

/** A deck never runs out: it counts 340 with its aces low, and four hands at most 30 each. */
export function drawFrom(deck: Card[]): Card {
  return itemAt(deck.splice(-1), 0);
}

export function makeMove(table: Table, seat: Seat, move: Move): ShowdownEvent {
  const player = itemAt(table.players, seat);
  const hand = openHandOf(player);
  playHand(player, hand, move);
  return moved(player, seat, hand, move);
}

/** The clock takes the cards that cannot hurt, and stands. It never stakes a chip. */
export function finishLate(table: Table, seat: Seat): ShowdownEvent {
  const player = itemAt(table.players, seat);
  const first = openHandOf(player);
  for (let hand = first; hand >= 0; hand = openHandOf(player)) {
    playHand(player, hand, safeMove(scoreOf(itemAt(player.hands, hand).cards).total));
  }
  return moved(player, seat, first, "late");
}

export function safeMove(total: number): Move {
  return total <= SAFE_TOTAL ? "hit" : "stand";
}

export function hasMoved({ hands }: Player): boolean {
  return hands.length > 1 || hands.some(({ move }) => move !== undefined);
}

function playHand(player: Player, number: number, move: Move): void {
  stakeMove(player, number, move);
  if (move === "stand") return;
  const owed = player.hands.slice(number, number + (move === "split" ? 2 : 1));
  for (const { cards } of owed) cards.push(drawFrom(player.deck));
}

function moved(
  { hands }: Player,
  seat: Seat,
  hand: number,
  move: EventOf<"move">["move"],
): ShowdownEvent {
  const [cards, bets] = [hands.map((it) => [...it.cards]), hands.map(({ bet }) => bet)];
  return { kind: "move", seat, hand, move, cards, bets };
}
