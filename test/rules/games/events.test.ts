import assert from "node:assert/strict";
import fc from "fast-check";
import { makeEventCodec } from "../../../shared/kit/events.ts";
import { SEEDED } from "../seeded.ts";

type Event = { kind: "deal"; seat: number; cards: string[] } | { kind: "shuffle" };

const codec = makeEventCodec<Event>({ deal: ["seat", "cards"], shuffle: [] });

describe("Packed events", () => {
  it("are the number of the kind, then the fields in their declared order", () => {
    assert.equal(codec.pack({ cards: ["A", "K"], seat: 3, kind: "deal" }), '[0,3,["A","K"]]');
    assert.equal(codec.pack({ kind: "shuffle" }), "[1]");
  });

  it("unpack to what was packed", () => {
    const property = fc.property(
      fc.nat(),
      fc.array(fc.string({ unit: "binary" })),
      (seat, cards) => {
        const event: Event = { kind: "deal", seat, cards };
        assert.deepEqual(codec.unpack(codec.pack(event)), event);
      },
    );
    fc.assert(property, SEEDED);
  });

  it("leave out an undeclared field", () => {
    const leaky = { kind: "shuffle", shoe: ["A"] } as const;
    assert.equal(codec.pack(leaky), "[1]");
  });

  it("stay readable when a newer server adds a field at the end", () => {
    assert.deepEqual(codec.unpack('[0,3,[],"new"]'), { kind: "deal", seat: 3, cards: [] });
  });
});
