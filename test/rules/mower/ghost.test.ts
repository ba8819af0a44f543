import assert from "node:assert/strict";
import race from "../../../games/mower/screen/ghost-race.ts";
import type { Feat } from "../../../shared/kit/awards.ts";
import type { LiveView } from "../../../shared/kit/contract.ts";
import type { Body } from "../../../shared/kit/live/geometry.ts";
import { range } from "../../../shared/lists.ts";
import {
  craftAlong,
  followAttempt,
  leadOver,
  tracePath,
  type Attempt,
} from "../../../shared/match/ghost.ts";
import { Replay } from "../../../shared/match/replay.ts";
import { storyOf } from "../../../shared/match/story.ts";
import { readKept } from "../../fixtures/logs/kept.ts";
import { gameById } from "../../support/catalog.ts";

const game = gameById("mower");
const { matches } = readKept("mower", game.rulesVersion)!;
type Played = (typeof matches)[number];

const lapsOf = (played: Played): Feat[] =>
  game.awards!.feats!(storyOf(game, played)!, played.options);
const straight = (ticks: number): Body[] =>
  range(ticks + 1).map((x) => ({ x, y: 0, vx: 60, vy: 0 }));

function viewsOf(played: Played, every: number): LiveView[] {
  const replay = new Replay(game, played);
  return range(Math.ceil(replay.length / every) + 1).map((step) => {
    replay.seek(step * every);
    return replay.match.view as LiveView;
  });
}

/** Those that a page which is sent these views sees from start to end. */
function attemptsIn(views: LiveView[], seat: number, { options }: Played): Attempt[] {
  let attempt: Attempt = { course: "" };
  const all = views
    .slice(1)
    .map(
      (after, at) =>
        (attempt = followAttempt(attempt, [views[at]!, after], { race, seat, options })),
    );
  return [...new Set(all)].filter(({ start, end }) => start !== undefined && end !== undefined);
}

describe("A mower's ghost", () => {
  it("goes where its driver went, tick for tick", () => {
    const played = matches.find((it) => lapsOf(it).length > 0)!;
    const lap = lapsOf(played).at(-1)!;
    const steps = tracePath(new Replay(game, played), lap);
    let step = steps.next();
    while (!step.done) step = steps.next();
    const driven = viewsOf(played, 1).slice(lap.from, lap.to + 1);
    assert.deepEqual(
      step.value,
      driven.map(({ crafts }) => crafts[lap.who]),
    );
  });

  it("waits at the line, glides between ticks, and stops at the end", () => {
    const places = [-Infinity, 2.25, 99].map((ticks) => craftAlong(straight(10), ticks));
    assert.deepEqual(
      places.map(({ x, vx }) => [x, vx]),
      [
        [0, 0],
        [2.25, 60],
        [10, 0],
      ],
    );
  });

  it("is raced by a lap that the page times to within a tick of the record, from every other tick", () => {
    let timed = 0;
    for (const played of matches.slice(0, 4)) {
      const [views, laps] = [viewsOf(played, 2), lapsOf(played)];
      for (const seat of played.seats.keys()) {
        const [seen, own] = [
          attemptsIn(views, seat, played),
          laps.filter(({ who }) => who === seat),
        ];
        assert.deepEqual(
          seen.map(({ course }) => course),
          own.map(({ course }) => course),
        );
        own.forEach(({ from, to }, at) =>
          assert.equal(leadOver(straight(to - from), seen[at]!), 0),
        );
        timed += own.length;
      }
    }
    assert.ok(timed > 0);
  });

  it("is beaten by a shorter lap, and not by one whose start the page missed", () => {
    const leadOf = (start?: number) =>
      leadOver(straight(600), { course: "pond", start, end: 1000 });
    assert.deepEqual([430, 370, 401, undefined].map(leadOf), [30, -30, 0, undefined]);
  });
});
