import assert from "node:assert/strict";
import type { Flight } from "../../../games/space-race/rules/events.ts";
import type { GameEvent } from "../../../shared/kit/events.ts";
import { storyOf } from "../../../shared/match/story.ts";
import { momentsOf, readKept } from "../../fixtures/logs/kept.ts";
import { gameById } from "../../support/catalog.ts";

type Happened = GameEvent & Record<string, unknown>;

/** Each event is an action, or a tick, after the last, unless it says when. */
function judge(id: string, happened: Happened[], view?: unknown) {
  const awards = gameById(id).awards ?? assert.fail(`${id} has no awards`);
  const events = happened.map((event, at) => ({ at: at + 1, ...event }));
  const result = { places: [1, 2, 3], winners: [0] };
  const story = { events, view, result, showingAt: () => assert.fail("Only works need it") };
  const claims = Object.entries(awards.claims(story)).flatMap(([kind, all]) => {
    const leaders = all.filter(({ place }) => place === 1);
    const names = leaders.map(({ who }) => who).join("+");
    return leaders[0] ? [`${kind}: ${names} with ${leaders[0].figure}`] : [];
  });
  return [claims.join(", "), awards.bestMoment?.(story)];
}

describe("A match's story", () => {
  const game = gameById("space-race");
  const played = readKept("space-race", 1)!.matches[0]!;

  it("has every event, dated by the action that brought it", () => {
    const dated = [...momentsOf(game, played)].flatMap(({ events }, at) =>
      events.map((event) => ({ ...event, at })),
    );
    assert.deepEqual(storyOf(game, played)?.events, dated);
  });

  it("is not there for a match that was ended early", () => {
    assert.equal(storyOf(game, { ...played, log: played.log.slice(0, -1) }), undefined);
  });
});

describe("Who has earned what", () => {
  it("in Space Race, where a winner's empty tank is no mishap", () => {
    const flight = (
      seat: number,
      dice: Flight["dice"],
      landed: number,
      to: number,
      fuel: number,
    ) => ({ kind: "flight", seat, dice, landed, to, fuel });
    assert.deepEqual(
      judge("space-race", [
        flight(0, [1, 1], 2, 22, 9),
        flight(1, [6, 4], 10, 4, 9),
        flight(1, [6, 5], 26, 8, 0),
        flight(0, [3, 4], 55, 55, 0),
      ]),
      [
        "fell: 1 with 24, jumped: 0 with 20, ranDry: 1 with 8, rolledLow: 0 with 1, rolledHigh: 1 with 2, doubles: 0 with 1",
        { from: 0, to: 1, seat: 0 },
      ],
    );
  });

  it("in Mutiny, where a fall without a shot is not the best moment", () => {
    const moves = [
      { seat: 0, shot: { pips: 6, target: 1 } },
      { seat: 1, shot: null },
      { seat: 2, shot: { pips: 1, target: 1 } },
    ];
    assert.deepEqual(
      judge("space-race/mutiny", [
        { kind: "volley", moves },
        { kind: "moment", twist: "pushed", seat: 1, culprits: [0], knock: 6, landed: 10, to: 4 },
        { kind: "moment", twist: "fell", seat: 2, culprits: [], knock: 0, landed: 26, to: 8 },
      ]),
      [
        "pushed: 1 with 1, pusher: 0 with 1, target: 1 with 2, sixes: 0 with 1, ones: 2 with 1",
        { from: 1, to: 2, seat: 1 },
      ],
    );
  });

  it("in Blackjack, where the stake that comes back is no gain", () => {
    assert.deepEqual(
      judge("blackjack", [
        { kind: "settle", seat: 0, outcome: "natural", bet: 100, paid: 250 },
        { kind: "settle", seat: 1, outcome: "bust", bet: 200, paid: 0 },
        { kind: "settle", seat: 2, outcome: "push", bet: 500, paid: 500 },
      ]),
      [
        "bust: 1 with 1, naturals: 0 with 1, loss: 1 with 200, win: 0 with 150, pushes: 2 with 1",
        { from: 1, to: 2, seat: 1, endsBefore: "round" },
      ],
    );
  });

  it("in Showdown, where each split hand counts", () => {
    assert.deepEqual(
      judge("blackjack/showdown", [
        { kind: "bet", seat: 0, isAllIn: false },
        { kind: "bet", seat: 1, isAllIn: true },
        { kind: "payout", seat: 0, outcomes: ["bust", "bust"], net: -100 },
        { kind: "payout", seat: 1, outcomes: ["bust"], net: -900 },
        { kind: "top-up", seats: [1] },
        { kind: "lead", deposed: [1] },
      ]),
      [
        "allIn: 1 with 1, deposed: 1 with 1, toppedUp: 1 with 1, bust: 0 with 2, loss: 1 with 900",
        { from: 3, to: 4, seat: 1, endsBefore: "round" },
      ],
    );
  });

  it("in Quidditch, where a hit belongs to its own level", () => {
    assert.deepEqual(
      judge("quidditch", [
        { kind: "go", at: 180 },
        { kind: "hit", seat: 1, at: 300 },
        { kind: "catch", seat: 0, ticks: 600, banked: 7, at: 780 },
        { kind: "go", at: 1000 },
        { kind: "catch", seat: 1, ticks: 180, banked: 2, at: 1180 },
      ]),
      [
        "hit: 1 with 1, hitEarly: 1 with 2, quickCatch: 1 with 3, slowCatch: 0 with 10, banked: 0 with 7",
        { from: 540, to: 810, seat: 0 },
      ],
    );
  });

  it("in Beaters, where even seats are one side", () => {
    assert.deepEqual(
      judge("quidditch/beaters", [
        { kind: "struck", seat: 0, by: 2 },
        { kind: "struck", seat: 1, by: 2 },
        { kind: "struck", seat: 1, by: 2 },
        { kind: "catch", seat: 0, at: 500 },
      ]),
      [
        "ownGoals: 2 with 1, betrayed: 0 with 1, struck: 1 with 2, strikes: 2 with 2, catches: 0 with 1",
        { from: 260, to: 530, seat: 0 },
      ],
    );
  });

  it("in the Mower Championship, where a photo finish goes by the clock", () => {
    assert.deepEqual(
      judge("mower", [
        { kind: "bump", seat: 2 },
        { kind: "finish", seat: 0, ms: 30_010, at: 2000 },
        { kind: "finish", seat: 1, ms: 30_004, at: 2000 },
        { kind: "timed-out", seat: 2, ms: 90_000, at: 3000 },
        { kind: "round", at: 3300 },
        { kind: "finish", seat: 2, ms: 30_005, at: 5300 },
      ]),
      [
        "bumps: 2 with 1, timedOut: 2 with 1, pipped: 0 with 6, fastest: 1 with 30004, slowest: 0 with 30010",
        { from: 1760, to: 2030, seat: 0 },
      ],
    );
  });

  it("in Turf War, where a shared best is both of theirs", () => {
    assert.deepEqual(
      judge("mower/turf-war", [
        { kind: "ram", mower: 0, victim: 1 },
        { kind: "prize", mower: 2, prize: "gnome" },
        { kind: "prize", mower: 1, prize: "petrol" },
        { kind: "time", at: 900 },
        { kind: "verdict", best: [0, 1], at: 1000 },
      ]),
      [
        "rammed: 1 with 1, rams: 0 with 1, gnomes: 2 with 1, petrol: 1 with 1, mowed: 0+1 with 1",
        { from: 600, to: 900 },
      ],
    );
  });

  it("in a real mower race, by the sheet as it was closed", () => {
    const competitors = [{ times: [50, 20] }, { times: [40, 42] }, { times: [30, 70] }];
    assert.deepEqual(judge("mower-scores", [{ kind: "timed", ms: 1 }], { competitors }), [
      "improved: 0 with 30, faded: 2 with 40, steady: 1 with 2, fastest: 0 with 20, slowest: 2 with 70",
      undefined,
    ]);
  });

  it("in Yes, But, where one voter is no agreement", () => {
    assert.deepEqual(
      judge("yes-but", [
        { kind: "split", yes: [0, 1], no: [2] },
        { kind: "lone", seat: 2 },
        { kind: "score", authors: [0], yes: 1, no: 1, guessedRight: [] },
        { kind: "split", yes: [1], no: [] },
        { kind: "score", authors: [2], yes: 1, no: 0, guessedRight: [] },
      ]),
      [
        "alone: 2 with 1, saidYes: 1 with 2, saidNo: 2 with 1, divided: 0 with 1",
        { from: 1, to: 1 },
      ],
    );
  });

  it("in Lost Property, where a label counts once for each it fools", () => {
    assert.deepEqual(
      judge("lost-property", [
        { kind: "lie", writers: [0], fooled: [1, 3] },
        { kind: "truth", artist: 2, finders: [] },
        { kind: "lie", writers: [2], fooled: [1] },
        { kind: "truth", artist: 0, finders: [3] },
      ]),
      [
        "fooled: 1 with 2, unclaimed: 2 with 1, forged: 0 with 2, foundAlone: 3 with 1, found: 3 with 1, recognised: 0 with 1",
        { from: 1, to: 1 },
      ],
    );
  });
});
