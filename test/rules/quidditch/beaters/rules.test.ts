import assert from "node:assert/strict";
import type { BeatersEvent } from "../../../../games/quidditch/beaters/rules/events.ts";
import beaters from "../../../../games/quidditch/beaters/rules/index.ts";
import type { BeatersOptions } from "../../../../games/quidditch/beaters/rules/options.ts";
import { perchesOf } from "../../../../games/quidditch/beaters/rules/perches.ts";
import { LEVELS } from "../../../../games/quidditch/rules/levels.ts";
import { distance, type Point } from "../../../../shared/kit/live/geometry.ts";
import { tapAt, type Input } from "../../../../shared/kit/live/input.ts";
import { range } from "../../../../shared/lists.ts";
import { randomFrom } from "../../seeded.ts";
import { onLevel, RIGHT, SECOND } from "../staged.ts";

const WARNING = 0.9 * SECOND;

/** A match that a test steps by hand, from its first "Go". */
function stage(seats: number, chosen: Partial<BeatersOptions> = {}) {
  const random = randomFrom("beaters");
  const match = beaters.setUp(seats, beaters.resolveOptions(chosen), random);
  const events: BeatersEvent[] = [];
  function run(ticks: number, inputs: Record<number, Input> = {}): void {
    const bySeat = range(seats).map((seat) => (inputs[seat] ? [inputs[seat]] : []));
    for (let tick = 0; tick < ticks; tick++) events.push(...beaters.step(match, bySeat, random));
  }
  run(4 * SECOND);
  return {
    match,
    run,
    tap: (seat: number, point: Point) => run(1, { [seat]: tapAt(point) }),
    told: (kind: BeatersEvent["kind"]) => events.filter((event) => event.kind === kind),
    scores: () => match.sides.map(({ score }) => score),
    finish: () => run(7 * 53 * SECOND),
  };
}

describe("Beaters", () => {
  it("lands a bludger 0.9 s after the tap, stuns the seeker and names the beater", () => {
    const { match, run, tap, told, scores } = stage(4);
    tap(2, match.seekers[1]!);
    run(WARNING - 2);
    assert.deepEqual(told("struck"), []);
    run(1);
    assert.deepEqual(told("struck"), [{ kind: "struck", seat: 1, by: 2 }]);
    assert.ok(match.seekers[1]!.stun > 0);
    assert.deepEqual(scores(), [10, 0]);
    assert.equal(match.players[2]!.hits, 1);
  });

  it("misses a seeker who has left the ring", () => {
    const { match, run, tap, told } = stage(4);
    tap(3, match.seekers[0]!);
    run(WARNING, { 0: RIGHT });
    assert.deepEqual(told("struck"), []);
  });

  it("gives the rivals the points for an own goal", () => {
    const { match, run, tap, scores } = stage(4);
    tap(2, match.seekers[0]!);
    run(WARNING);
    assert.deepEqual(scores(), [0, 10]);
    assert.deepEqual([match.players[2]!.hits, match.players[2]!.ownGoals], [0, 1]);
  });

  it("credits the nearest of two bludgers, and spares a seeker who has just been hit", () => {
    const { match, run, tap, told } = stage(8);
    const { x, y } = match.seekers[1]!;
    run(1, { 2: tapAt({ x: x + 1, y }), 4: tapAt({ x, y }) });
    tap(6, { x, y });
    run(WARNING);
    assert.deepEqual(told("struck"), [{ kind: "struck", seat: 1, by: 4 }]);
  });

  for (const [seats, seconds] of [
    [4, 2.6],
    [12, 5],
  ] as const) {
    it(`lets a beater among ${seats} swing every ${seconds} s, however fast they tap`, () => {
      const { match, tap } = stage(seats);
      const landings = new Set<number>();
      for (let tick = 0; tick <= seconds * SECOND; tick++) {
        tap(2, { x: 0, y: 0 });
        landings.add(match.players[2]!.landTick - match.goTick - WARNING);
      }
      assert.deepEqual([...landings], [0, seconds * SECOND]);
    });
  }

  it("takes no swing between levels, and lets no bludger outlast its level", () => {
    const { match, run, tap, told } = stage(6);
    run(45 * SECOND - 10);
    tap(4, LEVELS[1]!.starts[1]!);
    run(9);
    assert.equal(match.phase, "card");
    run(8 * SECOND, { 5: tapAt(LEVELS[1]!.starts[0]!) });
    assert.ok(match.players.every(({ landTick }) => landTick === 0));
    run(WARNING);
    assert.deepEqual(told("struck"), []);
  });

  it("scores 150 for a catch, and a second later lets another snitch go far from both", () => {
    const { match, run, scores, told } = stage(4);
    for (const caught of range(10)) {
      Object.assign(match.seekers[1]!, match.snitch);
      run(SECOND);
      assert.deepEqual(scores(), [0, 150 * (caught + 1)]);
      assert.equal(told("release").length, caught);
      run(1);
      assert.ok(match.seekers.every((seeker) => distance(seeker, match.snitch!) >= 7));
    }
  });

  it("has perches for the snitch on every level, which favour neither half", () => {
    for (const level of LEVELS) {
      const perches = perchesOf(level);
      const spelt = (side: number) => perches.map(({ x, y }) => `${side * x} ${y}`).toSorted();
      assert.deepEqual(spelt(-1), spelt(1));
      assert.ok(perches.length > 10, `Level ${level.number}`);
    }
  });

  it("gives everybody a level as seeker, names them a level ahead, and lasts 6 min 11 s", () => {
    for (const seats of [3, 12]) {
      const { match, finish, told } = stage(seats);
      const { upNext } = match;
      finish();
      const pairs = told("level").flatMap((event) => ("seekers" in event ? [event.seekers] : []));
      assert.deepEqual(new Set(pairs.flat()), new Set(range(seats)));
      assert.ok(pairs.every(([even, odd]) => even! % 2 === 0 && odd! % 2 === 1));
      assert.deepEqual([upNext, match.upNext], [pairs[1], []]);
      assert.equal(match.tick, 371 * SECOND);
    }
  });

  it("has the house beat for a side that is short, and for both sides of two", () => {
    const beatersOf = (seats: number) => {
      const { match, run } = stage(seats);
      run(10 * SECOND);
      return range(match.players.length).filter((seat) => match.players[seat]!.landTick > 0);
    };
    assert.deepEqual([2, 3, 4, 11].map(beatersOf), [[2, 3], [3], [], [11]]);
  });

  it("is won by a whole side, and by nobody in a draw", () => {
    const [won, drawn] = [stage(4, onLevel(1)), stage(4, onLevel(1))];
    won.tap(3, won.match.seekers[0]!);
    for (const { finish } of [won, drawn]) finish();
    assert.deepEqual(beaters.result(won.match), { places: [2, 1, 2, 1], winners: [1, 3] });
    assert.deepEqual(beaters.result(drawn.match)?.winners, []);
  });
});
