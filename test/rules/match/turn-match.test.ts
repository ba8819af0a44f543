import assert from "node:assert/strict";
import fc from "fast-check";
import { itemAt, range } from "../../../shared/lists.ts";
import { seedFromText } from "../../../shared/kit/random.ts";
import type { LogEntry } from "../../../shared/match/record.ts";
import { TurnMatch } from "../../../shared/match/turn-match.ts";
import { refuse } from "../../../shared/refusal.ts";
import { readRing } from "../../../shared/wire/ring.ts";
import { gameById } from "../../support/catalog.ts";
import { accepted, refusalOf } from "../../support/outcomes.ts";
import { SEEDED } from "../seeded.ts";

const ROLL = { kind: "roll" };
const spaceRace = gameById("space-race");

function matchOf(
  { singleStep = true, seed = "match", game = spaceRace } = {},
  log: LogEntry[] = [],
) {
  const seats = range(3).map((badge) => ({ name: `Seat ${badge}`, isBot: false, badge }));
  return new TurnMatch(
    game,
    { seats, options: { fuel: 60, singleStep }, seed: seedFromText(seed) },
    log,
  );
}

function playOn(match: TurnMatch, actions = Infinity): TurnMatch {
  while (!match.result && match.log.length < actions)
    accepted(match.play(itemAt(match.due, 0), ROLL));
  return match;
}

const decisionsOf = (match: TurnMatch) => range(3).map((seat) => match.decisionOf(seat));

describe("A turn match", () => {
  it("logs an accepted action, and keeps its events", () => {
    const match = matchOf();
    const events = accepted(match.answer(0, 0, ROLL));
    const kept = readRing(match.events.slots, match.events.count);
    assert.deepEqual(match.log, [{ seat: 0, action: ROLL }]);
    assert.deepEqual(
      kept.map((packed) => spaceRace.events.unpack(packed)),
      events,
    );
    assert.equal(events.length, 1);
  });

  it("counts decisions by seat, so that another's move makes none stale", () => {
    assert.deepEqual(decisionsOf(playOn(matchOf(), 4)), [2, 1, 1]);
  });

  for (const [what, seat, decision, action, code] of [
    ["a move out of turn", 2, 0, ROLL, "not-your-turn"],
    ["a double tap", 0, 0, ROLL, "already-answered"],
    ["a decision that has not come up", 1, 1, ROLL, "not-your-turn"],
    ["an unknown action", 1, 0, { kind: "teleport" }, "illegal-action"],
    ["dice of the player's choosing", 1, 0, { ...ROLL, dice: [6, 6] }, "illegal-action"],
    ["no action at all", 1, 0, null, "illegal-action"],
  ] as const) {
    it(`refuses ${what}, and changes nothing, not even the dice to come`, () => {
      const match = playOn(matchOf(), 1);
      assert.equal(refusalOf(match.answer(seat, decision, action)).code, code);
      assert.deepEqual(match, playOn(matchOf(), 1));
    });
  }

  it("does not take a resent move for the seat's next turn", () => {
    const match = playOn(matchOf(), 3);
    assert.deepEqual(match.due, [0]);
    assert.equal(refusalOf(match.answer(0, 0, ROLL)).code, "already-answered");
  });

  it("plays one round when two press at once for a whole round", () => {
    const match = matchOf({ singleStep: false });
    accepted(match.answer(2, 0, ROLL));
    assert.equal(refusalOf(match.answer(0, 0, ROLL)).code, "already-answered");
    assert.deepEqual(decisionsOf(match), [1, 1, 1]);
  });

  it("passes on a refusal by the rules, and leaves the decision open", () => {
    const match = matchOf({
      game: { ...spaceRace, apply: () => refuse({ code: "illegal-action" }) },
    });
    assert.equal(refusalOf(match.answer(0, 0, ROLL)).code, "illegal-action");
    assert.deepEqual([match.log, decisionsOf(match)], [[], [0, 0, 0]]);
  });

  it("refuses every seat once it is over", () => {
    const match = playOn(matchOf());
    for (const seat of range(3)) {
      assert.equal(refusalOf(match.answer(seat, match.decisionOf(seat), ROLL)).code, "match-over");
    }
  });

  it("is revived from its seed and any part of its log, and goes on the same", () => {
    const setups = fc.record({ seed: fc.string(), singleStep: fc.boolean() });
    const property = fc.property(setups, fc.nat(30), (setup, actions) => {
      const stopped = playOn(matchOf(setup), actions);
      const revived = matchOf(setup, structuredClone(stopped.log));
      assert.deepEqual(revived, stopped);
      assert.deepEqual(playOn(revived), playOn(matchOf(setup)));
    });
    fc.assert(property, { ...SEEDED, numRuns: 50 });
  });

  it("goes differently from another seed", () => {
    assert.notDeepEqual(
      playOn(matchOf({ seed: "one" })).events,
      playOn(matchOf({ seed: "two" })).events,
    );
  });

  it("names the entry at which a log breaks the rules", () => {
    const log = [0, 1, 1].map((seat) => ({ seat, action: ROLL }));
    assert.throws(() => matchOf({}, log), /Action 2: not-your-turn/);
  });
});
