import assert from "node:assert/strict";
import type { GameEvent } from "../../../shared/kit/events.ts";
import { gameById } from "../../support/catalog.ts";

type Happened = GameEvent & Record<string, unknown>;

/** In a match of three that seat 0 wins. Each event is a step after the last, unless it says when. */
function featsOf(id: string, happened: Happened[], options = {}): string[] {
  const events = happened.map((event, at) => ({ at: at + 1, ...event }));
  const result = { places: [1, 2, 3], winners: [0] };
  const story = { events, view: {}, result, showingAt: () => assert.fail("Only works need it") };
  return gameById(id).awards!.feats!(story, options).map(
    ({ kind, course = "-", who, figure, isLowBest, from, to }) =>
      `${kind} ${course}: ${who} with ${figure}${isLowBest ? " or less" : ""}, ${from} to ${to}`,
  );
}

describe("The feats", () => {
  it("of the mowers are flying laps that were finished, each on its circuit", () => {
    const events = [
      { kind: "round", round: 1, at: 1 },
      { kind: "last-lap", seat: 0, at: 1000 },
      { kind: "last-lap", seat: 1, at: 1100 },
      { kind: "finish", seat: 0, at: 1900 },
      { kind: "timed-out", seat: 1, at: 3700 },
      { kind: "round", round: 2, at: 4000 },
      { kind: "last-lap", seat: 1, at: 5000 },
      { kind: "finish", seat: 1, at: 6230 },
    ];
    assert.deepEqual(featsOf("mower", events, { circuits: [{ id: "cottage" }, { id: "pond" }] }), [
      "lap cottage: 0 with 15000 or less, 1000 to 1900",
      "lap pond: 1 with 20500 or less, 5000 to 6230",
    ]);
  });

  it("of Turf War go by a round's length and the size of a team, and are never the robot's", () => {
    const events = [{ kind: "go" }, { kind: "verdict", best: [1, 3], most: 240 }];
    assert.deepEqual(featsOf("mower/turf-war", events, { seconds: 45 }), [
      "mowed 45 2: 1 with 240, 1 to 2",
    ]);
  });

  it("of Quidditch are catches, by level", () => {
    const events = [
      { kind: "level", level: 4 },
      { kind: "catch", seat: 1, ticks: 90, at: 270 },
    ];
    assert.deepEqual(featsOf("quidditch", events), ["catch 4: 1 with 1.5 or less, 180 to 270"]);
  });

  it("of Beaters count each level's catches apart", () => {
    const played = (level: number, ...seats: number[]) => [
      { kind: "level", level },
      ...seats.map((seat) => ({ kind: "catch", seat })),
      { kind: "time-up" },
    ];
    assert.deepEqual(featsOf("quidditch/beaters", [...played(2, 0, 0), ...played(3, 0)]), [
      "haul 2: 0 with 2, 1 to 4",
      "haul 3: 0 with 1, 5 to 7",
    ]);
  });

  it("of Space Race are only for those who finish", () => {
    const events = [0, 1, 0, 1].map((seat) => ({ kind: "flight", seat }));
    assert.deepEqual(featsOf("space-race", events), ["turns -: 0 with 2 or less, 0 to 3"]);
  });

  it("of Mutiny count from each race's start, until a rocket is first home", () => {
    const volley = (...places: number[]) => ({
      kind: "volley",
      moves: places.map((place, seat) => ({ seat, place })),
    });
    const events = [volley(0, 0), volley(1, 0), volley(1, 2), { kind: "race" }, volley(0, 1)];
    assert.deepEqual(featsOf("space-race/mutiny", events), [
      "rounds -: 0 with 2 or less, 0 to 2",
      "rounds -: 1 with 3 or less, 0 to 3",
      "rounds -: 1 with 1 or less, 4 to 5",
    ]);
  });

  it("of Blackjack leave out the stake, and a run outlasts a push but not a loss", () => {
    const events = [250, 100, 200, 0, 200].map((paid) => ({
      kind: "settle",
      seat: 1,
      bet: 100,
      paid,
    }));
    assert.deepEqual(featsOf("blackjack", events), [
      "win -: 1 with 150, 0 to 1",
      "win -: 1 with 100, 2 to 3",
      "win -: 1 with 100, 4 to 5",
      "run -: 1 with 2, 0 to 3",
    ]);
  });

  it("of Showdown are gains, by the length of the match", () => {
    const events = [900, -50].map((net, seat) => ({ kind: "payout", seat, net }));
    assert.deepEqual(featsOf("blackjack/showdown", events, { rounds: 12 }), [
      "win 12: 0 with 900, 0 to 1",
    ]);
  });
});
