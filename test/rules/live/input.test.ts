import assert from "node:assert/strict";
import fc from "fast-check";
import { lengthOf } from "../../../shared/kit/live/geometry.ts";
import {
  inputFor,
  NO_INPUT,
  packInput,
  stickOf,
  unpackInput,
} from "../../../shared/kit/live/input.ts";
import { SEEDED } from "../seeded.ts";
import { range } from "../../../shared/lists.ts";

describe("a live game's input", () => {
  it("clamps huge values, and takes NaN for no push", () => {
    assert.deepEqual(inputFor(1e300, -Infinity, true), { x: 8, y: -8, boost: true });
    assert.deepEqual(inputFor(NaN, -0.01, false), NO_INPUT);
  });

  it("never pushes the stick further than 1, whatever was sent", () => {
    const sent = fc.record({ x: fc.double(), y: fc.double(), boost: fc.boolean() });
    const isClamped = fc.property(sent, (input) => {
      const { x, y } = stickOf(unpackInput(packInput(input))!);
      return lengthOf(x, y) <= 1 + 1e-12;
    });
    fc.assert(isClamped, SEEDED);
  });

  it("packs to a number and back, and no other number unpacks", () => {
    const count = 17 * 17 * 2 + 2001 * 2001;
    for (const packed of [...range(3000), count - 1])
      assert.equal(packInput(unpackInput(packed)!), packed);
    for (const packed of [-1, 0.5, count, NaN]) assert.equal(unpackInput(packed), undefined);
  });
});
