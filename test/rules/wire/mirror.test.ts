import assert from "node:assert/strict";
import { schema, t } from "@colyseus/schema";
import fc from "fast-check";
import { range } from "../../../shared/lists.ts";
import { matchSchemaFor, type MatchView } from "../../../shared/match/schema.ts";
import { Ring } from "../../../shared/wire/ring.ts";
import { SEEDED } from "../seeded.ts";
import { Wire } from "../../../testing/wire.ts";

const Hand = schema({ bet: t.number(), cards: t.array("string") }, "Hand");
const Table = schema(
  {
    title: t.string(),
    isOpen: t.boolean(),
    notes: t.array("string"),
    hands: t.array(Hand),
    dealer: t.ref(Hand).optional(),
  },
  "Table",
);

const words = fc.array(fc.constantFrom("", "A", "K", "Zoë", "🚀"), { maxLength: 4 });
const hands = fc.record({ bet: fc.integer(), cards: words }, { noNullPrototype: true });
const tables = fc.record(
  {
    title: fc.string(),
    isOpen: fc.boolean(),
    notes: words,
    hands: fc.array(hands, { maxLength: 4 }),
    dealer: hands,
  },
  { requiredKeys: ["title", "isOpen", "notes", "hands"], noNullPrototype: true },
);

const EMPTY = { title: "", isOpen: false, notes: [], hands: [] };
const busyTable = (firstBet = 0) => ({
  ...EMPTY,
  hands: range(50).map((seat) => ({ bet: seat === 0 ? firstBet : seat, cards: ["A", "K"] })),
});

describe("Mirroring a view into a schema", () => {
  it("leaves every client with the latest view, whenever it joined", () => {
    const property = fc.property(fc.array(tables), (views) => {
      const wire = new Wire(Table);
      for (const view of views) {
        wire.send(view);
        assert.deepEqual(wire.received, view);
        assert.deepEqual(wire.receivedLate, view);
      }
    });
    fc.assert(property, SEEDED);
  });

  it("sends nothing for an equal view", () => {
    const wire = new Wire(Table);
    wire.send(busyTable());
    assert.equal(wire.send(busyTable()), 0);
  });

  it("sends only the field that changed", () => {
    const wire = new Wire(Table);
    wire.send(busyTable());
    // Two bytes name the object, one the field and one the value.
    assert.equal(wire.send(busyTable(7)), 4);
  });

  it("sends one entry for a new item in a full ring", () => {
    const wire = new Wire(Table);
    const ring = new Ring(range(100).map(String));
    wire.send({ ...EMPTY, notes: ring.slots });
    ring.push("new");
    assert.ok(wire.send({ ...EMPTY, notes: ring.slots }) < 12);
    assert.deepEqual(wire.received, { ...EMPTY, notes: ring.slots });
  });

  it("leaves out whatever the schema does not declare", () => {
    const wire = new Wire(Table);
    wire.send({ ...EMPTY, seed: "secret", dealer: { bet: 0, cards: [], holeCard: "A" } });
    assert.deepEqual(wire.received, { ...EMPTY, dealer: { bet: 0, cards: [] } });
  });

  it("takes any name for a field", () => {
    const name = 'a "b"]; \\ `c`\n';
    const wire = new Wire(schema({ [name]: t.number(), class: t.array("string") }, "Odd"));
    wire.send({ [name]: 7, class: ["A"] });
    assert.deepEqual(wire.received, { [name]: 7, class: ["A"] });
  });

  it("carries a game's own view inside the state of a match", () => {
    const match: MatchView = {
      game: "space-race",
      status: "playing",
      next: "",
      isPaused: false,
      watchers: 2000,
      seats: [],
      events: ["[1,2]"],
      eventCount: 1,
      view: busyTable(),
      exhibits: [],
    };
    const wire = new Wire(matchSchemaFor({ ViewSchema: Table }));
    wire.send(match);
    assert.deepEqual(wire.received, match);
  });
});
