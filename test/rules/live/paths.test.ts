import assert from "node:assert/strict";
import { between, distance, gapTo, wallsRound } from "../../../shared/kit/live/geometry.ts";
import { Paths } from "../../../shared/kit/live/paths.ts";

const FIELD = [
  { x: -6, y: -6 },
  { x: 6, y: -6 },
  { x: 6, y: 6 },
  { x: -6, y: 6 },
];
const [START, GOAL] = [
  { x: -3, y: -3 },
  { x: 3, y: -3 },
];
const hedgeTo = (y: number) => ({ from: { x: 0, y: -6 }, to: { x: 0, y }, radius: 0.35 });
const pathsWith = (y: number) => new Paths(FIELD, [...wallsRound(FIELD), hedgeTo(y)], 0.6);

describe("paths", () => {
  it("go straight to a goal in plain sight", () => {
    assert.deepEqual(pathsWith(-5).nextStop(START, GOAL), GOAL);
  });

  it("go round a wall, by nearly the shortest way", () => {
    const paths = pathsWith(2);
    const shortest = 2 * distance(START, { x: 0, y: 3 });
    let at = START;
    for (let flown = 0; distance(at, GOAL) > 0.2; flown += 0.1) {
      const stop = paths.nextStop(at, GOAL);
      at = between(at, stop, 0.1 / distance(at, stop));
      // The berth, less half the diagonal of a cell.
      assert.ok(
        gapTo(hedgeTo(2), at) > 0.24 && flown < 1.15 * shortest,
        `${flown} to ${at.x}, ${at.y}`,
      );
    }
  });

  it("give the goal itself when there is no way", () => {
    assert.deepEqual(pathsWith(6).nextStop(START, GOAL), GOAL);
  });
});
