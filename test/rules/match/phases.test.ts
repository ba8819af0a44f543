import assert from "node:assert/strict";
import { inPhases, seatsOf, teamResult, type Phased } from "#kit/rules";
import { Random, seedFromText } from "../../../shared/kit/random.ts";
import { range } from "../../../shared/lists.ts";
import type { TurnEntry } from "../../../shared/match/record.ts";
import { rehearse } from "../../../shared/match/rehearsal.ts";
import { rulesFor } from "../../../shared/match/rules-for.ts";
import { TurnMatch } from "../../../shared/match/turn-match.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { counting } from "../../support/small-games.ts";
import whispers from "../../support/whispers/rules.ts";

const deal = {
  seats: range(3).map((badge) => ({ name: "", badge, isBot: false })),
  options: {},
  seed: seedFromText("whispers"),
};
const say = (seat: number, word: string) => ({ seat, action: { word } });
const after = (...log: TurnEntry[]) => new TurnMatch(whispers, deal, log);

describe("A phase without seconds", () => {
  type Round = Phased<"bid" | "reveal"> & { bids: number };
  const random = new Random(deal.seed);
  const start = (): Round => ({ phase: "bid", phasesEnded: 0, bids: 0 });
  const leadingTo = (next: Round["phase"]) =>
    inPhases<Round, null, never>({
      bid: {
        due: ({ bids }) => (bids < 2 ? [bids] : []),
        apply: (round) => (round.bids++, []),
        end: (round) => ((round.phase = next), []),
      },
      reveal: { seconds: 6, end: () => [] },
    });

  it("has turns and no clock, until nobody is due", () => {
    const [rules, round] = [leadingTo("reveal"), start()];
    rules.apply(round, 0, null, random);
    assert.deepEqual([rules.phase(round), rules.due(round)], [undefined, [1]]);
    rules.apply(round, 1, null, random);
    assert.deepEqual(rules.phase(round), { key: 1, seconds: 6, isShow: true });
  });

  it("is named if its end leads nowhere", () => {
    const [rules, round] = [leadingTo("bid"), start()];
    rules.apply(round, 0, null, random);
    assert.throws(() => rules.apply(round, 1, null, random), /ever due in the phase bid/);
  });
});

describe("A phase", () => {
  it("ends early once all are in, with no entry for its clock", () => {
    const match = after(say(2, "c"), say(0, "a"));
    assert.deepEqual([match.phase?.key, match.due], [0, [1]]);
    match.play(1, { word: "b" });
    assert.deepEqual(match.phase, { key: 1, seconds: 0.2, isShow: true });
    assert.equal(match.log.length, 3);
  });

  it("runs out in one entry, after which an answer to it is too late", () => {
    const match = after(say(0, "a"));
    match.timeUp();
    assert.deepEqual(match.log.at(-1), { timeUp: 0 });
    assert.deepEqual(match.view, {
      phase: "show",
      words: ["a", "mumble", "mumble"],
      votes: [0, 0, 0],
    });
    assert.deepEqual(match.answer(1, 0, { word: "b" }), { refusal: { code: "already-answered" } });
  });

  it("has its ballot counted in that same entry", () => {
    const match = after({ timeUp: 0 }, { timeUp: 1 }, { timeUp: 2, counts: [1, 4, 1] });
    assert.deepEqual(match.result, { places: [2, 1, 2], winners: [1] });
  });

  const forged: Record<string, object[]> = {
    "of another phase": [{ timeUp: 1 }],
    "with votes that nobody asked for": [{ timeUp: 0, counts: [1, 1, 1] }],
    "without its votes": [{ timeUp: 0 }, { timeUp: 1 }, { timeUp: 2 }],
    "with too few counts": [{ timeUp: 0 }, { timeUp: 1 }, { timeUp: 2, counts: [1] }],
    "with a negative count": [{ timeUp: 0 }, { timeUp: 1 }, { timeUp: 2, counts: [1, -1, 0] }],
    "with more votes than a party has": [
      { timeUp: 0 },
      { timeUp: 1 },
      { timeUp: 2, counts: [201, 0, 0] },
    ],
  };
  for (const [how, log] of Object.entries(forged)) {
    it(`does not replay an end ${how}`, () => {
      assert.throws(() => after(...(log as TurnEntry[])), /illegal-action/);
    });
  }

  it("is rehearsed at the pace of its slowest player, and then of its clocks", () => {
    const { seconds, turns } = rehearse(whispers, deal, new Random(deal.seed));
    assert.ok(seconds > 902.2 && seconds < 908.2, `${seconds}`);
    assert.deepEqual(turns, { fewestDecisions: 1, longestWaitSeconds: 900 });
  });
});

describe("A record's format", () => {
  const [classic, blitz] = [counting(), counting()];
  const game = { ...classic, modes: new Map([["blitz", blitz]]) };
  const rules = (format: number, options = {}, installed: Parameters<typeof rulesFor>[1] = game) =>
    rulesFor({ format, game: "counting", rulesVersion: 1, options }, installed);

  it("is 1 for a classic game, and 2 for a mode or for phases", () => {
    assert.equal(rules(1), game);
    assert.equal(rules(2, { mode: "blitz" }), blitz);
    assert.equal(rules(2, {}, whispers), whispers);
  });

  it("never leads to other rules than those that wrote it", () => {
    const strays = [rules(2), rules(2, { mode: "bullet" }), rules(1, {}, whispers), rules(3)];
    assert.ok(strays.every(isRefused));
  });
});

describe("Teams", () => {
  it("are the even seats and the odd ones", () => {
    assert.deepEqual(
      [seatsOf(0, 5), seatsOf(1, 5)],
      [
        [0, 2, 4],
        [1, 3],
      ],
    );
  });

  it("win together, or draw", () => {
    assert.deepEqual(teamResult(3, [2, 7]), { places: [2, 1, 2], winners: [1] });
    assert.deepEqual(teamResult(3, [7, 7]), { places: [1, 1, 1], winners: [] });
  });
});
