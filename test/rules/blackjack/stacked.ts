/** A table whose next cards are known, played by the rules alone. */
import assert from "node:assert/strict";
import { FACE_DOWN, rankOf, type Card } from "../../../games/blackjack/rules/cards.ts";
import type { BlackjackEvent } from "../../../games/blackjack/rules/events.ts";
import blackjack from "../../../games/blackjack/rules/index.ts";
import type { BlackjackOptions } from "../../../games/blackjack/rules/options.ts";
import type { BlackjackAction } from "../../../games/blackjack/rules/rules.ts";
import type { ActionKind, Table } from "../../../games/blackjack/rules/table.ts";
import { itemAt } from "../../../shared/lists.ts";
import { accepted } from "../../support/outcomes.ts";
import { randomFrom } from "../seeded.ts";

export type Chosen = Partial<BlackjackOptions>;

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

/** Spades, from ranks such as "A 10 K". */
export function cardsOf(ranks: string): Card[] {
  return ranks.split(" ").flatMap((rank) => (rank ? [RANKS.indexOf(rank)] : []));
}

function ranksOf(cards: readonly Card[]): string {
  return cards.map((card) => (card === FACE_DOWN ? "?" : RANKS[rankOf(card) - 1])).join(" ");
}

export class StackedTable {
  readonly table: Table;
  readonly events: BlackjackEvent[] = [];
  private readonly random = randomFrom("stacked");

  constructor(chosen: Chosen = {}, seats = 1) {
    this.table = blackjack.setUp(seats, blackjack.resolveOptions(chosen), this.random);
  }

  get view() {
    return blackjack.view(this.table);
  }

  get due() {
    return blackjack.due(this.table);
  }

  get result() {
    return blackjack.result(this.table);
  }

  get chips() {
    return this.view.players.map(({ chips }) => chips);
  }

  /** Of the seat that is due first. */
  get legal() {
    return itemAt(this.view.players, itemAt(this.due, 0)).legal;
  }

  get dealer() {
    return ranksOf(this.view.dealer.cards);
  }

  get outcomes() {
    return this.all("settle").map(({ outcome }) => outcome);
  }

  hands(seat = 0): string[] {
    return itemAt(this.view.players, seat).hands.map(({ cards }) => ranksOf(cards));
  }

  all<Kind extends BlackjackEvent["kind"]>(kind: Kind) {
    return this.events.filter(
      (event): event is Extract<BlackjackEvent, { kind: Kind }> => event.kind === kind,
    );
  }

  /** As if earlier rounds had left the seats with these chips. */
  holding(...chips: number[]): this {
    for (const [seat, held] of chips.entries()) {
      Object.assign(itemAt(this.table.players, seat), { chips: held, history: [held] });
    }
    return this;
  }

  /** Moves cards of these ranks to the top of the shoe, in the order of dealing. */
  stack(ranks: string): this {
    const { cards } = this.table.shoe;
    const top = cardsOf(ranks).flatMap((wanted) => {
      const at = cards.findIndex((card) => rankOf(card) === rankOf(wanted));
      assert.notEqual(at, -1, "the shoe has no such card");
      return cards.splice(at, 1);
    });
    cards.push(...top.toReversed());
    return this;
  }

  /** Stacks a round, and bets on each hand. `dealer` is one card where there is no hole card. */
  deal(hands: string[], dealer: string, draws = "", bet = 100): this {
    const rows = [...hands, dealer].map((hand) => hand.split(" "));
    this.stack([...[0, 1].flatMap((at) => rows.map((row) => row[at] ?? "")), draws].join(" "));
    for (const seat of this.due) this.act(seat, { kind: "bet", amount: bet });
    return this;
  }

  /** Each for the seat that is due first. */
  play(...kinds: Exclude<ActionKind, "bet">[]): this {
    for (const kind of kinds) this.act(itemAt(this.due, 0), { kind });
    return this;
  }

  act(seat: number, action: BlackjackAction): this {
    this.events.push(...accepted(this.attempt(seat, action)));
    return this;
  }

  attempt(seat: number, action: BlackjackAction) {
    return blackjack.apply(this.table, seat, action, this.random);
  }
}

/** One seat's bet of 100, in a match of one round, so that the cards stay on the table. */
export function round(hand: string, dealer: string, draws = "", chosen: Chosen = {}): StackedTable {
  return new StackedTable({ rounds: 1, ...chosen }).deal([hand], dealer, draws);
}
