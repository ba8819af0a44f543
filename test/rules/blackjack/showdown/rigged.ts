/** A Showdown whose cards are known, played by the rules alone. */
import type { BlackjackAction } from "../../../../games/blackjack/rules/rules.ts";
import type { ActionKind } from "../../../../games/blackjack/rules/table.ts";
import type { EventOf, ShowdownEvent } from "../../../../games/blackjack/showdown/rules/events.ts";
import showdown from "../../../../games/blackjack/showdown/rules/index.ts";
import type { Table } from "../../../../games/blackjack/showdown/rules/table.ts";
import { Random, seedFromText } from "../../../../shared/kit/random.ts";
import { itemAt } from "../../../../shared/lists.ts";
import { accepted } from "../../../support/outcomes.ts";
import { cardsOf } from "../stacked.ts";

/** Puts these ranks on top of the next decks that it shuffles, in the order of dealing. */
class Stacking extends Random {
  tops: string[] = [];

  override shuffle<Item>(deck: Item[]): Item[] {
    const top = cardsOf(this.tops.shift() ?? "").toReversed() as Item[];
    return [...super.shuffle(deck), ...top];
  }
}

export class RiggedTable {
  readonly table: Table;
  readonly events: ShowdownEvent[] = [];
  private readonly random = new Stacking(seedFromText("rigged"));

  /** @param chips by seat, as if earlier rounds had left them with these */
  constructor(chips: number[], rounds = 5) {
    this.table = showdown.setUp(chips.length, showdown.resolveOptions({ rounds }), this.random);
    for (const [seat, held] of chips.entries()) {
      Object.assign(itemAt(this.table.players, seat), { chips: held, history: [held] });
    }
  }

  get view() {
    return showdown.view(this.table);
  }

  get due() {
    return showdown.due(this.table);
  }

  get result() {
    return showdown.result(this.table);
  }

  get chips() {
    return this.view.players.map(({ chips }) => chips);
  }

  totals(seat: number): number[] {
    return itemAt(this.view.players, seat).hands.map(({ total }) => total);
  }

  all<Kind extends ShowdownEvent["kind"]>(kind: Kind) {
    return this.events.filter((event): event is EventOf<Kind> => event.kind === kind);
  }

  /** The dealer's deck and then each seat's, and a bet for each seat. */
  deal(dealer: string, decks: string[], bets = decks.map(() => 100)): this {
    this.random.tops = [dealer, ...decks];
    for (const [seat, amount] of bets.entries()) this.act(seat, { kind: "bet", amount });
    return this;
  }

  play(seat: number, ...kinds: Exclude<ActionKind, "bet">[]): this {
    for (const kind of kinds) this.act(seat, { kind });
    return this;
  }

  allStand(): this {
    for (const seat of this.due) this.play(seat, "stand");
    return this;
  }

  timeUp(): this {
    this.events.push(...showdown.timeUp!(this.table, this.random));
    return this;
  }

  act(seat: number, action: BlackjackAction): this {
    this.events.push(...accepted(this.attempt(seat, action)));
    return this;
  }

  attempt(seat: number, action: BlackjackAction) {
    return showdown.apply(this.table, seat, action, this.random);
  }
}
