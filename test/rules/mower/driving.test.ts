import assert from "node:assert/strict";
import { BRAND_IDS, BRANDS } from "../../../games/mower/rules/brands.ts";
import type { Circuit } from "../../../games/mower/rules/circuit.ts";
import { CIRCUITS } from "../../../games/mower/rules/circuits.ts";
import { moveMower } from "../../../games/mower/rules/driving.ts";
import mower from "../../../games/mower/rules/index.ts";
import { isCut, isCutAt, LAWN } from "../../../games/mower/rules/lawn.ts";
import { distance, lengthOf } from "../../../shared/kit/live/geometry.ts";
import { inputFor } from "../../../shared/kit/live/input.ts";
import { LEFT, RIGHT, Staged, tuning } from "./staged.ts";

const across = (x: number, radius: number) => ({ from: { x, y: 0 }, to: { x, y: 32 }, radius });
const HEDGE = { kind: "hedge", ...across(10, 0.5) } as const;

/** An empty garden, with the first mower at (5, 10), facing right. */
function field(things: Partial<Circuit> = {}, brands = "daisy,daisy") {
  const circuits = [{ ...CIRCUITS[0]!, obstacles: [], mud: [], ...things }];
  const race = new Staged(2, { brands, circuits }).until("racing");
  const craft = Object.assign(race.match.crafts[0]!, { x: 5, y: 10 });
  return { race, craft, speed: () => lengthOf(craft.vx, craft.vy) };
}

function assertNear(actual: number, expected: number) {
  assert.ok(Math.abs(actual - expected) < 0.02, `${actual} is not ${expected}`);
}

describe("driving a mower", () => {
  it("cuts a lane, and nothing beside it", () => {
    const { lawn } = field().race.run(120, [[RIGHT]]).match;
    assert.ok(isCutAt(lawn, 8, 9.9) && isCutAt(lawn, 8, 10.1));
    assert.ok(!isCutAt(lawn, 8, 11) && !isCutAt(lawn, 20, 10));
    assert.ok(!isCut(lawn, 16 + LAWN.columns, 19));
  });

  for (const brand of BRAND_IDS) {
    it(`is slow in long grass, and at top speed in a cut lane: ${brand}`, () => {
      const { topSpeed, longGrass } = BRANDS[brand];
      const { race, craft, speed } = field({}, brand);
      race.run(400, [[RIGHT]]);
      assertNear(speed(), topSpeed * longGrass);
      craft.x = 5;
      race.run(150, [[RIGHT]]);
      assertNear(speed(), topSpeed);
    });
  }

  it("gains nothing from its own fresh cut on a slant", () => {
    const { race, speed } = field();
    race.run(240, [[inputFor(1, 0.6, false)]]);
    assertNear(speed(), BRANDS.daisy.topSpeed * BRANDS.daisy.longGrass);
  });

  it("is slowed by mud", () => {
    const { race, speed } = field({ mud: [across(10, 10)] });
    race.run(180, [[RIGHT]]);
    assertNear(speed(), BRANDS.daisy.topSpeed * 0.45);
  });

  it("slides less with more grip", () => {
    const [gripwell, zoomer] = ["gripwell", "zoomer"].map((brand) => {
      const { race, craft } = field({}, brand);
      craft.vy = 3;
      race.run(60, [[RIGHT]]);
      return craft.y;
    });
    assert.ok(gripwell! < zoomer!);
  });

  it("is blocked by a hedge, and backs out of it while turning", () => {
    const { race, craft } = field({ obstacles: [HEDGE] });
    race.run(180, [[RIGHT]]);
    assertNear(craft.x, 10 - HEDGE.radius - tuning.hull.radius);
    assert.deepEqual(race.heard("bump"), [{ kind: "bump", seat: 0 }]);
    race.run(12, [[LEFT]]);
    assert.ok(craft.vx < 0 && craft.hx > 0);
    race.run(90, [[LEFT]]);
    assert.ok(craft.x < 7 && craft.hx < -0.99);
  });

  it("gets out of a corner", () => {
    const { race, craft } = field();
    race.run(400, [[inputFor(-1, -1, false)]]);
    assertNear(lengthOf(craft.x, craft.y), tuning.hull.radius * Math.SQRT2);
    race.run(120, [[inputFor(1, 1, false)]]);
    assert.ok(craft.x > 2 && craft.y > 2);
  });

  it("bumps another mower along", () => {
    const { race, craft } = field();
    const other = Object.assign(race.match.crafts[1]!, { x: 8, y: 10 });
    race.run(90, [[RIGHT], [inputFor(0, 0, false)]]);
    assert.ok(other.x > 8.5 && distance(craft, other) > 0.89);
    assert.equal(race.heard("bump").length, 2);
  });

  it("is predicted exactly from a view, with no cutting", () => {
    const { race, craft } = field();
    const { crafts, lawn } = mower.view(race.run(60, [[RIGHT]]).match);
    const turn = [inputFor(0, 1, false)];
    for (let tick = 0; tick < 40; tick++) {
      moveMower(crafts[0]!, turn, lawn, race.match.options.circuits[0]!, tuning);
    }
    race.run(40, [turn]);
    assert.deepEqual(crafts[0], craft);
  });
});
