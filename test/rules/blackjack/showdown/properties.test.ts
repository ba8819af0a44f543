import assert from "node:assert/strict";
import fc from "fast-check";
import type { BlackjackAction } from "../../../../games/blackjack/rules/rules.ts";
import type { ShowdownEvent } from "../../../../games/blackjack/showdown/rules/events.ts";
import showdown from "../../../../games/blackjack/showdown/rules/index.ts";
import type { ShowdownView } from "../../../../games/blackjack/showdown/rules/schema.ts";
import { mostToBet } from "../../../../games/blackjack/showdown/rules/table.ts";
import { follow } from "../../../../games/blackjack/showdown/rules/view.ts";
import type { Random } from "../../../../shared/kit/random.ts";
import { itemAt } from "../../../../shared/lists.ts";
import { RING_SIZE } from "../../../../shared/wire/ring.ts";
import { accepted } from "../../../support/outcomes.ts";
import { randomFrom, SEEDED } from "../../seeded.ts";

type Chooser = (view: ShowdownView, seat: number, random: Random) => BlackjackAction;

const wild: Chooser = (view, seat, random) => {
  const { legal, chips } = itemAt(view.players, seat);
  const kind = legal.includes("split") ? "split" : random.pick(legal);
  return kind === "bet" ? { kind, amount: random.pick([10, mostToBet(view, chips)]) } : { kind };
};

/** It bets 50 and then splits and hits all it can, as a program for the classic game might. */
const greedy: Chooser = ({ players }, seat) => {
  const { legal } = itemAt(players, seat);
  return legal.includes("bet")
    ? { kind: "bet", amount: 50 }
    : { kind: legal.includes("split") ? "split" : "hit" };
};

const setups = fc.record({ seats: fc.integer({ min: 2, max: 12 }), seed: fc.string() });

/** `order` says who is quickest, and once in `lateness` lets the clock run out. */
function* play(
  { seats, seed }: { seats: number; seed: string },
  choose: Chooser,
  order: string,
  lateness = 0,
) {
  const [random, players] = [randomFrom(seed), randomFrom(order)];
  const table = showdown.setUp(seats, showdown.resolveOptions({ rounds: 6 }), random);
  while (!showdown.result(table)) {
    const before = showdown.view(table);
    const seat = players.pick(showdown.due(table));
    const events: ShowdownEvent[] =
      lateness > 0 && players.below(lateness) === 0
        ? showdown.timeUp!(table, random)
        : accepted(showdown.apply(table, seat, choose(before, seat, players), random));
    yield { before, events, after: showdown.view(table) };
  }
}

function always(check: (setup: { seats: number; seed: string }) => void): void {
  fc.assert(fc.property(setups, check), { ...SEEDED, numRuns: 30 });
}

describe("In any Showdown", () => {
  it("the order in which people act changes nobody's cards", () => {
    const cardsAndChips = (steps: ReturnType<typeof play>) => {
      const all = [...steps];
      const moves = all.flatMap(({ events }) => events).filter((event) => event.kind === "move");
      return [moves.toSorted((one, other) => one.seat - other.seat), all.at(-1)?.after];
    };
    always((setup) =>
      assert.deepEqual(
        cardsAndChips(play(setup, greedy, "one")),
        cardsAndChips(play(setup, greedy, "other")),
      ),
    );
  });

  it("the events of a patch lead to its view, and fill under half of the ring", () => {
    const lying = ({ round, dealer, players }: ShowdownView) => [
      round,
      dealer,
      players.map(({ chips, hands, history, lastBet }) => [chips, hands, history, lastBet]),
    ];
    always((setup) => {
      for (const { before, events, after } of play(setup, wild, setup.seed, 12)) {
        assert.deepEqual(lying(events.reduce(follow, before)), lying(after));
        assert.ok(events.length < RING_SIZE / 2);
      }
    });
  });

  it("nobody's move holds up a screen while others have theirs to make", () => {
    always((setup) => {
      for (const { before, events, after } of play(setup, wild, setup.seed)) {
        if (before.phase !== after.phase || before.round !== after.round) continue;
        assert.deepEqual(
          events.map((event) => showdown.pace(event)),
          [0],
        );
      }
    });
  });
});
