import assert from "node:assert/strict";
import { isInScrum } from "../../../../games/mower/turf-war/screen/scene/scrum.ts";

const HEIGHT = 18;

/** A name 100 wide, which stands 40 above its mower. */
const plateAt = (x: number, y: number, isShown = true) => {
  return { x, y, width: 100, mower: { x, y: y + 40 }, isShown };
};
const crowded = (...plates: ReturnType<typeof plateAt>[]) =>
  plates.map((plate) => isInScrum(plate, plates, HEIGHT));

describe("Turf War's names", () => {
  it("both give way where they meet, and leave a third alone", () => {
    const plates = [plateAt(0, 0), plateAt(99, 10), plateAt(200, 0)];
    assert.deepEqual(crowded(...plates), [true, true, false]);
  });

  it("give way to a mower that they would cover", () => {
    assert.deepEqual(crowded(plateAt(0, 0), plateAt(30, 40)), [false, true]);
  });

  it("need more room to come back than to stay", () => {
    assert.deepEqual(crowded(plateAt(0, 0), plateAt(103, 0, false)), [false, true]);
    assert.deepEqual(crowded(plateAt(0, 0), plateAt(107, 0, false)), [false, false]);
  });
});
