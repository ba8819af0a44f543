import assert from "node:assert/strict";
import fc from "fast-check";
import { highest, lowest, mostInAll, mostOften, roundGreatest } from "#kit/rules";
import { placesOf } from "../../../shared/lists.ts";
import { MOST_AWARDS, spreadAwards } from "../../../shared/match/spread-awards.ts";
import { SEEDED } from "../seeded.ts";

describe("A claim to an award", () => {
  it("is the sole leader's, and as strong as the lead", () => {
    assert.deepEqual(mostOften([1, 0, 1]), { who: 1, figure: 2, strength: 0.5 });
    assert.deepEqual(
      mostInAll([
        [0, 3],
        [1, 2],
        [1, 2],
      ]),
      { who: 1, figure: 4, strength: 0.25 },
    );
    assert.deepEqual(
      highest([
        [0, 3],
        [0, 2],
        [1, -5],
      ]),
      { who: 0, figure: 3, strength: 1 },
    );
    assert.deepEqual(
      lowest([
        [0, 9],
        [0, 3],
        [1, 4],
      ]),
      { who: 0, figure: 3, strength: 0.25 },
    );
  });

  it("is nobody's for a tie, a zero or nothing at all", () => {
    for (const claim of [mostInAll, highest, lowest]) {
      assert.equal(
        claim([
          [0, 2],
          [1, 2],
        ]),
        undefined,
      );
      assert.equal(claim([[0, 0]]), undefined);
      assert.equal(claim([]), undefined);
    }
  });
});

describe("The best moment", () => {
  it("is the latest of the greatest, and none if nothing has any size", () => {
    const events = [
      { at: 2, size: 5 },
      { at: 4, size: 5 },
      { at: 6, size: 1 },
    ];
    assert.deepEqual(
      roundGreatest(events, ({ size }) => size),
      { from: 3, to: 4 },
    );
    assert.equal(
      roundGreatest(events, () => 0),
      undefined,
    );
  });
});

describe("The spreading of awards", () => {
  const player = fc.record({ isBot: fc.boolean(), points: fc.nat(4) });
  const claim = fc.record({
    who: fc.nat(8),
    figure: fc.integer({ min: 1, max: 9 }),
    strength: fc.constantFrom(0.25, 0.5, 1),
  });
  const claimsByKind = fc
    .array(fc.option(claim, { nil: undefined }), { maxLength: 10, size: "max" })
    .map((claims) => Object.fromEntries(claims.map((it, at) => [`kind-${at}`, it])));

  it("gives each their strongest, people before bots and the last first, and leaves none out idly", () => {
    const table = fc.array(player, { minLength: 1, maxLength: 8 });
    const property = fc.property(table, claimsByKind, (seats, claims) => {
      const places = placesOf(seats, (one, other) => one.points > other.points);
      const given = spreadAwards(claims, { places, winners: [] }, seats);
      // A claim can be that of something with no seat, such as a robot.
      const seated = Object.values(claims).flatMap((it) => (it && seats[it.who] ? [it] : []));
      const claimants = new Set(seated.map(({ who }) => who));
      const need = (who: number) => places[who]! - (seats[who]!.isBot ? 100 : 0);

      assert.equal(given.length, Math.min(MOST_AWARDS, claimants.size));
      for (const { kind, ...award } of given) {
        assert.deepEqual(award, { ...claims[kind] });
        assert.ok(claimants.delete(award.who), "A second award");
        assert.ok(seated.every((it) => it.who !== award.who || it.strength <= award.strength));
        assert.ok([...claimants].every((who) => need(who) <= need(award.who)));
      }
    });
    fc.assert(property, SEEDED);
  });

  it("honours entrants, of whom there are more than seats", () => {
    const claims = { slowest: { who: 2, figure: 1, strength: 1 } };
    const result = { places: [1, 2, 3], winners: [0], entrants: ["Al", "Bo", "Cy"] };
    assert.deepEqual(spreadAwards(claims, result, [{ isBot: false }]), [
      { kind: "slowest", ...claims.slowest },
    ]);
  });
});
