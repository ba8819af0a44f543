import assert from "node:assert/strict";
import fc from "fast-check";
import { aroundGreatest, highest, lowest, mostInAll, mostOften } from "#kit/rules";
import { placesOf } from "../../../shared/lists.ts";
import { MOST_AWARDS, spreadAwards } from "../../../shared/match/spread-awards.ts";
import { SEEDED } from "../seeded.ts";

describe("A claim to an award", () => {
  const marks = (...figures: number[][]) =>
    figures.flatMap((own, who) => own.map((figure) => [who, figure] as const));
  const sole = { place: 1, isShared: false };

  it("is first the sole leader's, and as strong as the lead", () => {
    assert.deepEqual(mostOften([1, 0, 1]), [
      { who: 1, figure: 2, strength: 0.5, ...sole },
      { who: 0, figure: 1, strength: 1, place: 2, isShared: false },
    ]);
    assert.deepEqual(mostInAll(marks([3], [2, 2]))[0], {
      who: 1,
      figure: 4,
      strength: 0.25,
      ...sole,
    });
    assert.deepEqual(highest(marks([3, 2], [-5])), [{ who: 0, figure: 3, strength: 1, ...sole }]);
    assert.deepEqual(lowest(marks([9, 3], [4]))[0], { who: 0, figure: 3, strength: 0.25, ...sole });
  });

  it("is shared by equals, and nobody's for a zero or nothing at all", () => {
    for (const claim of [mostInAll, highest, lowest]) {
      const shared = { figure: 2, place: 1, isShared: true, strength: 0.5 };
      assert.deepEqual(
        claim(marks([2], [2])),
        [0, 1].map((who) => ({ who, ...shared })),
      );
      assert.deepEqual(claim([[0, 0]]), []);
      assert.deepEqual(claim([]), []);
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
      aroundGreatest(events, ({ size }) => size),
      { from: 3, to: 4 },
    );
    assert.equal(
      aroundGreatest(events, () => 0),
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
    place: fc.constant(1),
    isShared: fc.constant(false),
  });
  const claimsByKind = fc
    .array(fc.array(claim, { maxLength: 1 }), { maxLength: 10, size: "max" })
    .map((claims) => Object.fromEntries(claims.map((it, at) => [`kind-${at}`, it])));

  it("gives each their strongest, people before bots and the last first, and leaves none out idly", () => {
    const table = fc.array(player, { minLength: 1, maxLength: 8 });
    const property = fc.property(table, claimsByKind, (seats, claims) => {
      const places = placesOf(seats, (one, other) => one.points > other.points);
      const given = spreadAwards(claims, { places, winners: [] }, seats);
      // A claim can be that of something with no seat, such as a robot.
      const seated = Object.values(claims)
        .flat()
        .filter((it) => seats[it.who]);
      const claimants = new Set(seated.map(({ who }) => who));
      const need = (who: number) => places[who]! - (seats[who]!.isBot ? 100 : 0);

      assert.equal(given.length, Math.min(MOST_AWARDS, claimants.size));
      for (const { kind, ...award } of given) {
        assert.deepEqual(award, { ...claims[kind]![0] });
        assert.ok(claimants.delete(award.who), "A second award");
        assert.ok(seated.every((it) => it.who !== award.who || it.strength <= award.strength));
        assert.ok([...claimants].every((who) => need(who) <= need(award.who)));
      }
    });
    fc.assert(property, SEEDED);
  });

  it("fills up with shared leads, each for the last who has none, but not with everybody's", () => {
    const claims = {
      everybodys: mostOften([0, 1, 2, 3]),
      shared: mostOften([1, 2, 3]),
      sole: mostOften([3, 3, 0]),
    };
    const result = { places: [1, 2, 3, 4], winners: [0] };
    const given = spreadAwards(
      claims,
      result,
      result.places.map(() => ({ isBot: false })),
    );
    assert.deepEqual(
      given.map(({ kind, who }) => `${kind} ${who}`),
      ["sole 3", "shared 2"],
    );
  });

  it("honours entrants, of whom there are more than seats", () => {
    const claims = { slowest: highest([[2, 1]]) };
    const result = { places: [1, 2, 3], winners: [0], entrants: ["Al", "Bo", "Cy"] };
    assert.deepEqual(spreadAwards(claims, result, [{ isBot: false }]), [
      { kind: "slowest", ...claims.slowest[0] },
    ]);
  });
});
