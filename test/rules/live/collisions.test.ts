import assert from "node:assert/strict";
import { bump, slide } from "../../../shared/kit/live/collisions.ts";
import { distance } from "../../../shared/kit/live/geometry.ts";

const HULL = { radius: 0.5, bounce: 0.5 };
const FENCE = [{ from: { x: 2, y: -50 }, to: { x: 2, y: 50 }, radius: 0 }];

describe("collisions", () => {
  it("stop a body at the thinnest wall at any speed, and slide it along", () => {
    const body = { x: 0, y: 0, vx: 4, vy: 1 };
    slide(body, { x: 1000, y: 10 }, HULL, FENCE);
    assert.ok(distance(body, { x: 1.5, y: 10 }) < 1e-3);
    assert.ok(distance({ x: body.vx, y: body.vy }, { x: -2, y: 1 }) < 1e-6);
  });

  it("part two bodies, and keep their momentum", () => {
    const [one, other] = [
      { x: 0, y: 0, vx: 4, vy: 0 },
      { x: 0.5, y: 0, vx: 0, vy: 0 },
    ];
    assert.equal(bump(one, other, HULL, []), 4);
    assert.deepEqual([one.x, other.x, one.vx, other.vx], [-0.25, 0.75, 1, 3]);
  });

  it("part bodies on the very same spot, but push neither into a wall", () => {
    const [one, other] = [
      { x: 1.5, y: 0, vx: 0, vy: 0 },
      { x: 1.5, y: 0, vx: 0, vy: 0 },
    ];
    bump(one, other, HULL, FENCE);
    assert.ok(one.x < other.x && other.x <= 1.5);
  });
});
