import assert from "node:assert/strict";
import fc from "fast-check";
import { inSamePlaces } from "../../../shared/wire/same-places.ts";
import { SEEDED } from "../seeded.ts";

const arrange = (before: string, items: string) =>
  inSamePlaces(Array.from(before), Array.from(items), (it) => it.toLowerCase()).join("");

describe("A list that is put in the same places", () => {
  it("keeps what was there, and fills a gap from the end or with something new", () => {
    assert.equal(arrange("abcd", "DCBA"), "ABCD");
    assert.equal(arrange("abcd", "acd"), "adc");
    assert.equal(arrange("abcd", "xacdy"), "axcdy");
  });

  it("has exactly the items that it was given", () => {
    const letters = fc.string({ unit: fc.constantFrom("a", "A", "b", "c") });
    const sorted = (text: string) => Array.from(text).toSorted();
    fc.assert(
      fc.property(letters, letters, (before, items) =>
        assert.deepEqual(sorted(arrange(before, items)), sorted(items)),
      ),
      SEEDED,
    );
  });
});
