import assert from "node:assert/strict";
import quidditch from "../../../games/quidditch/rules/index.ts";
import { solidsOf } from "../../../games/quidditch/rules/level.ts";
import { LEVELS } from "../../../games/quidditch/rules/levels.ts";
import { releaseSnitch } from "../../../games/quidditch/rules/snitch.ts";
import { range } from "../../../shared/lists.ts";
import { distance, gapTo, isInside, type Point } from "../../../shared/kit/live/geometry.ts";
import { randomFrom } from "../seeded.ts";
import { onLevel, SECOND, Staged, tuning } from "./staged.ts";

const mirror = (key: string, value: unknown) => (key === "x" ? -(value as number) : value);

describe("Quidditch: the levels", () => {
  it("each bring what the rules say", () => {
    const moving = LEVELS.map(
      ({ patrols }) => patrols.filter((it) => distance(it.from, it.to) > 0).length,
    );
    assert.deepEqual([LEVELS[0]!.pitch.length, LEVELS[0]!.patrols.length], [4, 0]);
    assert.ok(LEVELS[1]!.patrols.length > 0 && moving[1] === 0);
    assert.ok(moving.slice(2).every((count) => count > 0) && moving[3]! > moving[2]!);
    const having = (key: "walls" | "hunters" | "winds") =>
      LEVELS.filter((it) => it[key].length > 0).map(({ number }) => number);
    assert.deepEqual(
      [having("walls"), having("hunters"), having("winds")],
      [[4, 5, 6, 7], [6, 7], [7]],
    );
    assert.equal(
      LEVELS.map(({ snitch }) => snitch).join(),
      "still,still,still,still,wanders,flees,flees",
    );
  });

  it("survive being stored in a record", () => {
    const options = quidditch.resolveOptions({});
    assert.deepEqual(JSON.parse(JSON.stringify(options)), options);
  });

  it("run from the host's first to the last, and three at a time in a knock-out", () => {
    const played = (chosen: object) =>
      quidditch.resolveOptions(chosen).levels.map(({ number }) => number);
    assert.deepEqual(played({ firstLevel: 2, lastLevel: 3 }), [2, 3]);
    assert.deepEqual(played({ firstLevel: 5, lastLevel: 2 }), [5]);
    assert.deepEqual(played(quidditch.forKnockOut!({})), [1, 2, 3]);
    assert.deepEqual(played(quidditch.forKnockOut!({ firstLevel: 7 })), [5, 6, 7]);
  });

  for (const level of LEVELS) {
    const isFree = (point: Point) =>
      isInside(level.pitch, point) &&
      solidsOf(level).every((wall) => gapTo(wall, point) > tuning.seekerRadius);

    it(`level ${level.number} is symmetric, fits a phone, and starts all in free air`, () => {
      const { pitch, walls, starts, patrols, hunters, winds } = level;
      for (const things of [pitch, walls, starts, patrols, hunters, winds]) {
        assert.deepEqual(
          new Set(things.map((it) => JSON.stringify(it, mirror))),
          new Set(things.map((it) => JSON.stringify(it))),
        );
      }
      assert.ok(pitch.every(({ x, y }) => Math.abs(x) <= 11 && Math.abs(y) <= 10));
      const all = [...starts, ...hunters, ...patrols.flatMap(({ from, to }) => [from, to])];
      assert.deepEqual(
        all.filter((it) => !isFree(it)),
        [],
      );
    });

    it(`level ${level.number} varies the snitch's start, as far from one seeker as the other`, () => {
      const random = randomFrom("snitch");
      const snitches = range(100).map(() => releaseSnitch(level, random).snitch);
      assert.ok(new Set(snitches.map(({ y }) => y)).size > 20);
      for (const snitch of snitches) {
        assert.equal(distance(snitch, level.starts[0]!), distance(snitch, level.starts[1]!));
        assert.ok(isFree(snitch));
      }
    });
  }

  it("play out as a mirror image when the seats swap inputs", () => {
    const [one, other] = [new Staged(onLevel(7)).toGo(), new Staged(onLevel(7)).toGo()];
    other.match.whim = -one.match.whim;
    one.run(2 * SECOND, { x: -8, y: -1, boost: true }, { x: 3, y: 0, boost: false });
    other.run(2 * SECOND, { x: -3, y: 0, boost: false }, { x: 8, y: -1, boost: true });
    const isMirrored = (left: Point, { x, y }: Point) => distance(left, { x: -x, y }) < 1e-3;
    assert.ok(isMirrored(one.first, other.second) && isMirrored(one.second, other.first));
    assert.ok(isMirrored(one.match.snitch!, other.match.snitch!));
  });

  it("have the snitch flee from the nearer seeker, and a hunter go for them", () => {
    const starts = [
      { x: -2, y: 0 },
      { x: 5, y: 0 },
    ];
    const changes = { snitch: "flees", snitchSpeed: 4, snitchStarts: [[0, 0]] } as const;
    const game = new Staged({}, { ...changes, starts, hunters: [{ x: 0, y: 6 }] }).toGo().run(20);
    assert.ok(game.match.snitch!.x > 0.3 && game.match.hunters[0]!.x < 0);
  });
});
