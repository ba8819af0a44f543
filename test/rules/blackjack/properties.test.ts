import assert from "node:assert/strict";
import fc from "fast-check";
import type { BlackjackEvent } from "../../../games/blackjack/rules/events.ts";
import blackjack from "../../../games/blackjack/rules/index.ts";
import type { BlackjackOptions } from "../../../games/blackjack/rules/options.ts";
import type { BlackjackAction } from "../../../games/blackjack/rules/rules.ts";
import type { BlackjackView } from "../../../games/blackjack/rules/schema.ts";
import type { Table } from "../../../games/blackjack/rules/table.ts";
import { follow } from "../../../games/blackjack/rules/view.ts";
import { itemAt, range, sum } from "../../../shared/lists.ts";
import type { Random } from "../../../shared/kit/random.ts";
import { accepted } from "../../support/outcomes.ts";
import { randomFrom, SEEDED } from "../seeded.ts";
import { Wire } from "../../../testing/wire.ts";

type Chooser = (view: BlackjackView, seat: number, random: Random) => BlackjackAction;

interface Step {
  table: Table;
  before: BlackjackView;
  events: BlackjackEvent[];
  after: BlackjackView;
}

/** Seven seats with four hands each could not take this many decisions in a round. */
const ENDLESS = 7 * (2 + 3 + 4 * 21);

const setups = fc.record({
  seats: fc.integer({ min: 1, max: 7 }),
  seed: fc.string(),
  options: fc.record<BlackjackOptions>({
    preset: fc.constant("vegas"),
    rounds: fc.integer({ min: 1, max: 12 }),
    hint: fc.boolean(),
    decks: fc.oneof(fc.constantFrom(1, 2), fc.integer({ min: 1, max: 8 })),
    dealer: fc.constantFrom("stand-on-17", "hit-soft-17"),
    deal: fc.constantFrom("american", "international"),
    ties: fc.constantFrom("push", "dealer", "player"),
    payout: fc.constantFrom("3:2", "6:5", "1:1"),
    double: fc.boolean(),
    split: fc.boolean(),
    surrender: fc.boolean(),
    insurance: fc.boolean(),
  }),
});

const anyLegal: Chooser = (view, seat, random) => {
  const { legal, chips } = itemAt(view.players, seat);
  // Pairs are rare, so most are split.
  const kind = legal.includes("split") && random.below(3) > 0 ? "split" : random.pick(legal);
  if (kind !== "bet") return { kind };
  return { kind, amount: 10 * (1 + random.below(Math.min(50, Math.floor(chips / 10)))) };
};

/** Plays whole matches. `watch` makes a check for each, which sees its every step. */
function forAnyMatch(watch: () => (step: Step) => void, choose = anyLegal, numRuns = 100): void {
  const property = fc.property(setups, ({ seats, seed, options }) => {
    const [random, whim] = [randomFrom(seed), randomFrom(`players ${seed}`)];
    const table = blackjack.setUp(seats, options, random);
    const check = watch();
    for (let decisions = 0; !blackjack.result(table); decisions++) {
      assert.ok(decisions < ENDLESS, "the round never ends");
      const seat = whim.pick(blackjack.due(table));
      const before = blackjack.view(table);
      const action = blackjack.actionShape.parse(choose(before, seat, whim));
      const events = accepted(blackjack.apply(table, seat, action, random));
      if (table.round > before.round) decisions = 0;
      check({ table, before, events, after: blackjack.view(table) });
    }
    assert.ok(table.round <= options.rounds);
  });
  fc.assert(property, { ...SEEDED, numRuns });
}

function cardsAndChips({ round, dealer, players }: BlackjackView) {
  const seats = players.map(({ legal: _legal, history: _history, ...shown }) => shown);
  return { round, dealer, seats };
}

/** What the house takes from a settled hand, by the rule book. */
function takings(outcome: string, bet: number, { payout }: BlackjackOptions): number {
  const natural = { "3:2": -15, "6:5": -12, "1:1": -10 }[payout];
  const tenths = { natural, win: -10, push: 0, surrender: 5, lose: 10, bust: 10 }[outcome];
  return (bet * (tenths ?? NaN)) / 10;
}

describe("Blackjack, under any house rules and any legal play,", () => {
  it("ends every round, and conserves chips among the players, the felt and the house", () => {
    forAnyMatch(() => {
      let [house, houseBeforeRound] = [0, 0];
      const insured = new Map<number, number>();
      return ({ table, events, after: { players } }) => {
        for (const event of events) {
          if (event.kind === "insure") insured.set(event.seat, event.amount);
          if (event.kind === "settle") house += takings(event.outcome, event.bet, table.options);
          if (event.kind === "settle-insurance") {
            house += (insured.get(event.seat) ?? NaN) * (event.paid > 0 ? -2 : 1);
          }
          if (event.kind === "void") house = houseBeforeRound;
          if (event.kind === "round") houseBeforeRound = house;
        }
        const held = players.flatMap(({ chips, insurance, hands }) => [
          chips,
          insurance,
          ...hands.map(({ bet, outcome }) => (outcome ? 0 : bet)),
        ]);
        assert.ok(held.every((chips) => Number.isInteger(chips) && chips >= 0));
        assert.equal(sum(held) + house, 1000 * players.length);
      };
    });
  });

  it("conserves cards, so that none is on the table twice", () => {
    forAnyMatch(() => ({ table: { shoe, dealer, players, options } }) => {
      const hands = players.flatMap((player) => player.hands.flatMap(({ cards }) => cards));
      const copies = range(52).fill(0);
      for (const card of [...shoe.cards, ...shoe.discards, ...dealer, ...hands]) {
        copies[card] = itemAt(copies, card) + 1;
      }
      assert.deepEqual(new Set(copies), new Set([options.decks]));
    });
  });

  it("gives events that lead from one view's cards and chips to the next's", () => {
    forAnyMatch(() => ({ before, events, after }) => {
      const followed = events.reduce((view, event) => follow(view, event), before);
      assert.deepEqual(cardsAndChips(followed), cardsAndChips(after));
    });
  });

  it("sends its views and events over the wire unchanged", () => {
    const watch = () => {
      const wire = new Wire(blackjack.ViewSchema);
      return ({ table, events, after }: Step) => {
        const { preset: _preset, ...options } = table.options;
        wire.send(after);
        assert.deepEqual(wire.received, { ...after, options });
        const sent = events.map((event) => blackjack.events.unpack(blackjack.events.pack(event)));
        assert.deepEqual(sent, events);
      };
    };
    forAnyMatch(watch, anyLegal, 25);
  });

  it("accepts whatever a bot or the timer plays, wherever other play has led", () => {
    const choosers: Chooser[] = [
      anyLegal,
      (view, seat, random) => blackjack.botAction(view, seat, random),
      (view, seat) => blackjack.safeAction(view, seat),
    ];
    const mixed: Chooser = (view, seat, random) => random.pick(choosers)(view, seat, random);
    forAnyMatch(() => () => undefined, mixed, 300);
  });
});
