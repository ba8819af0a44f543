import assert from "node:assert/strict";
import fc from "fast-check";
import { range } from "../../../shared/lists.ts";
import { readRing, Ring } from "../../../shared/wire/ring.ts";
import { SEEDED } from "../seeded.ts";

function ringOf(count: number): Ring<number> {
  const ring = new Ring<number>();
  for (const number of range(count)) ring.push(number);
  return ring;
}

describe("A ring", () => {
  for (const count of [0, 1, 99, 100, 101, 250]) {
    it(`holds the latest 100 or fewer of ${count} items, oldest first`, () => {
      const { slots } = ringOf(count);
      assert.deepEqual(readRing(slots, count), range(count).slice(-100));
      assert.equal(slots.length, Math.min(count, 100));
    });
  }

  it("gives a reader what it still holds of the items that they have not seen", () => {
    const property = fc.property(fc.nat(350), fc.nat(350), (count, seen) => {
      assert.deepEqual(
        readRing(ringOf(count).slots, count, seen),
        range(count).slice(seen).slice(-100),
      );
    });
    fc.assert(property, SEEDED);
  });

  it("resumes from its latest items as if it had never stopped", () => {
    const property = fc.property(fc.nat(350), (count) => {
      const resumed = new Ring(range(count).slice(-100), count);
      resumed.push(count);
      assert.deepEqual(resumed, ringOf(count + 1));
    });
    fc.assert(property, SEEDED);
  });
});
