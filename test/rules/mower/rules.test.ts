import assert from "node:assert/strict";
import { courseOf } from "../../../games/mower/rules/course.ts";
import mower from "../../../games/mower/rules/index.ts";
import { circuitOf } from "../../../games/mower/rules/state.ts";
import { distance } from "../../../shared/kit/live/geometry.ts";
import { RIGHT, Staged } from "./staged.ts";

const racing = (seats = 2) => new Staged(seats).until("racing");
const gatesOf = ({ match }: Staged) => [...circuitOf(match).gates.keys()];

describe("a mower race", () => {
  it("holds the mowers still for three seconds", () => {
    const race = new Staged();
    const { x } = race.match.crafts[0]!;
    race.run(180, [[RIGHT]]);
    assert.equal(race.match.crafts[0]!.x, x);
    assert.deepEqual(race.events, [{ kind: "round", round: 1 }, { kind: "go" }]);
    assert.ok(race.run(1, [[RIGHT]]).match.crafts[0]!.x > x);
  });

  it("is two laps through every checkpoint", () => {
    const race = racing().lap(0);
    assert.deepEqual(race.heard("last-lap"), [{ kind: "last-lap", seat: 0 }]);
    assert.equal(race.heard("finish").length, 0);
    assert.equal(race.lap(0).heard("finish").length, 1);
  });

  it("does not count a lap that skips a checkpoint", () => {
    for (const skipped of gatesOf(racing())) {
      const race = racing();
      for (const gate of gatesOf(race)) if (gate !== skipped) race.cross(0, gate);
      assert.deepEqual([race.match.racers[0]!.lap, race.match.racers[0]!.gate], [1, skipped]);
    }
  });

  it("does not count a lap driven backwards, and says which way is wrong", () => {
    const race = racing();
    for (const gate of gatesOf(race).toReversed()) race.cross(0, gate, -1);
    const { lap, gate, isWrongWay } = race.run(12).match.racers[0]!;
    assert.deepEqual({ lap, gate, isWrongWay }, { lap: 1, gate: 0, isWrongWay: true });
  });

  it("times a finish within its tick", () => {
    const [near, far] = [0.01, 0.05].map((before) => {
      const race = racing().lap(0);
      for (const gate of gatesOf(race).slice(0, -1)) race.cross(0, gate);
      race.run(60 - (race.match.tick - race.match.goTick)).cross(0, -1, 1, before);
      return race.match.racers[0]!.times[0]!;
    });
    // At four lengths a second, 0.01 and 0.05 lengths take 2.5 and 12.5 ms.
    assert.ok(Math.abs(near! - 1002.5) <= 1 && Math.abs(far! - 1012.5) <= 1, `${near} ${far}`);
  });

  it("closes 30 s after the first finisher, with half a second for each length left", () => {
    const race = racing(3).lap(1).finish(0);
    const { match } = race;
    const closing = match.racers[0]!.times[0]! + 30_000;
    assert.equal(race.run(30 * 60 - 2).heard("timed-out").length, 0);
    assert.equal(race.run(2).heard("timed-out").length, 2);
    const { length } = courseOf(circuitOf(match));
    const behindTheLine = circuitOf(match).line[0]!.x - match.crafts[2]!.x;
    for (const [seat, left] of [length, 2 * length + behindTheLine].entries()) {
      assert.ok(Math.abs(match.racers[seat + 1]!.times[0]! - closing - 500 * left) < 50);
    }
    assert.deepEqual(
      match.racers.map(({ position }) => position),
      [1, 2, 3],
    );
  });

  it("gives no more time when a second mower finishes", () => {
    const race = racing(3)
      .finish(0)
      .run(10 * 60)
      .finish(1)
      .until("standings");
    const { tick, goTick, racers } = race.match;
    assert.ok(Math.abs(((tick - goTick) * 1000) / 60 - racers[0]!.times[0]! - 30_000) < 1000 / 60);
  });

  it("ends after three minutes when nobody finishes", () => {
    const { match } = racing().until("standings");
    assert.equal(match.tick - match.goTick, 180 * 60);
    assert.ok(match.racers.every(({ times }) => times[0]! > 180_000));
  });

  it("parks a finisher, in nobody's way", () => {
    const race = racing().finish(0);
    const [parked, other] = race.run(300, [[RIGHT]]).match.crafts;
    assert.equal(parked!.vx, 0);
    Object.assign(other!, { x: parked!.x - 0.1, y: parked!.y });
    race.run(1);
    assert.ok(distance(parked!, other!) < 0.11);
  });
});

describe("a mower championship online", () => {
  it("lines up in reverse order of the standings, on a new circuit's long grass", () => {
    const race = racing(3).finish(1).finish(2).finish(0);
    const { match } = race.run(6 * 60);
    assert.deepEqual([match.round, match.phase], [2, "countdown"]);
    assert.deepEqual(
      [0, 2, 1].map((seat) => ({ x: match.crafts[seat]!.x, y: match.crafts[seat]!.y })),
      match.options.circuits[1]!.grid.slice(0, 3),
    );
    assert.ok(match.lawn.every((cells) => cells === 0));
  });

  it("draws the first grid", () => {
    const seeds = "abcdefghijkl".split("");
    const places = seeds.map((seed) => new Staged(2, {}, seed).match.racers[0]!.position);
    assert.deepEqual(new Set(places), new Set([1, 2]));
  });

  it("goes to the lowest total time", () => {
    const race = new Staged(2, { rounds: 2 }).until("racing").finish(0).finish(1);
    race.until("racing").finish(1).run(600).finish(0);
    assert.equal(mower.result(race.run(119).match), undefined);
    assert.deepEqual(mower.result(race.run(1).match), { places: [2, 1], winners: [1] });
  });

  it("keeps the brands that were picked, and deals the rest evenly", () => {
    const { racers } = new Staged(5, { brands: "daisy,,daisy" }).match;
    const brands = racers.map(({ brand }) => brand);
    assert.deepEqual([brands[0], brands[2]], ["daisy", "daisy"]);
    assert.equal(new Set(brands).size, 4);
  });
});
