import assert from "node:assert/strict";
import { moveSeeker } from "../../../games/quidditch/rules/flight.ts";
import type { Level } from "../../../games/quidditch/rules/level.ts";
import { LEVELS } from "../../../games/quidditch/rules/levels.ts";
import { lengthOf } from "../../../shared/kit/live/geometry.ts";
import { NO_INPUT, type Input } from "../../../shared/kit/live/input.ts";
import { RIGHT, SECOND, tuning } from "./staged.ts";

const OPEN_SKY: Level = { ...LEVELS[0]!, pitch: [] };
const AT_REST = { x: 0, y: 0, vx: 0, vy: 0, boost: 0, stun: 0 };
const BOOST = { ...RIGHT, boost: true };

function fly(ticks: number, inputs: Input[], from = AT_REST, level = OPEN_SKY) {
  const seeker = { ...from };
  for (let tick = 0; tick < ticks; tick++) moveSeeker(seeker, inputs, level, tuning);
  return seeker;
}

describe("Quidditch: flight", () => {
  it("gathers nearly full speed in a third of a second", () => {
    assert.ok(fly(1, [RIGHT]).vx < tuning.topSpeed / 2);
    assert.ok(fly(SECOND / 3, [RIGHT]).vx > 0.9 * tuning.topSpeed);
  });

  it("drifts a little, and stops", () => {
    const { x, vx } = fly(2 * SECOND, [NO_INPUT], { ...AT_REST, vx: tuning.topSpeed });
    assert.ok(x > 0.5 && x < 1.5 && vx === 0);
  });

  it("is no faster for a diagonal or a huge value", () => {
    for (const input of [
      { ...RIGHT, y: 8 },
      { ...RIGHT, x: 127, y: -128 },
    ]) {
      const { vx, vy } = fly(SECOND, [input]);
      assert.ok(Math.abs(lengthOf(vx, vy) - fly(SECOND, [RIGHT]).vx) < 1e-9);
    }
  });

  it("boosts briefly on one press, and not again until it has recharged", () => {
    const pressed = fly(1, [BOOST]);
    assert.ok(fly(15, [RIGHT], pressed).vx > 1.5 * tuning.topSpeed);
    assert.ok(fly(tuning.boostCycleTicks - 1, [BOOST], pressed).vx < 1.01 * tuning.topSpeed);
    assert.ok(fly(tuning.boostCycleTicks + 15, [BOOST], pressed).vx > 1.5 * tuning.topSpeed);
  });

  it("saves a boost that has nowhere to go", () => {
    assert.deepEqual(fly(1, [{ ...NO_INPUT, boost: true }]), AT_REST);
  });

  it("moves once for each input", () => {
    const moving = fly(5, [BOOST]);
    assert.deepEqual(fly(10, [], moving), moving);
    assert.deepEqual(fly(10, [RIGHT, RIGHT], moving), fly(20, [RIGHT], moving));
  });

  it("drifts once a tick while stunned, whatever the inputs", () => {
    const stunned = { ...AT_REST, vy: 5, stun: 10 };
    assert.ok(fly(10, [], stunned).y > 0);
    assert.deepEqual(fly(10, [BOOST, BOOST], stunned), fly(10, [], stunned));
  });

  it("is carried along by a current, and only within it", () => {
    const winds = [{ from: { x: 0, y: -9 }, to: { x: 0, y: 9 }, radius: 2, speed: 3 }];
    const windy = { ...OPEN_SKY, winds };
    assert.ok(Math.abs(fly(SECOND, [NO_INPUT], AT_REST, windy).y - 3) < 1e-9);
    assert.equal(fly(SECOND, [NO_INPUT], { ...AT_REST, x: 2.1 }, windy).y, 0);
  });
});
