import assert from "node:assert/strict";
import { Studio } from "./studio.ts";

/** Seat 0 is the author. */
const voted = (letters: string): Studio => new Studio(letters.length).writeAs(0).vote(letters);
const pointsAfter = (letters: string): number[] => voted(letters).runTo("points").view.points;

describe("Yes, But: a deal", () => {
  for (const [what, letters, earned] of [
    ["an even split", "yyynn", 100],
    ["the most even split of an odd room", "yyyynn", 100],
    ["one against three", "yyyyn", 50],
    ["one against six", "ynnnnnny", 33],
    ["a room that all say yes", "nyyyy", 0],
    ["a room that all say no", "ynnnn", 0],
    ["an even split of those who answer", "yyn--", 100],
  ] as const) {
    it(`earns its author ${earned} for ${what}`, () => {
      assert.equal(pointsAfter(letters)[0], earned);
    });
  }

  it("gives 10 to each who guessed the majority, whatever they said themselves", () => {
    assert.deepEqual(pointsAfter("yyYyNn-"), [100, 10, 0, 10, 10, 0, 0]);
  });

  it("has no majority to guess in a tie, or when only one has answered", () => {
    assert.deepEqual(pointsAfter("yyYnN"), [100, 0, 0, 0, 0]);
    assert.deepEqual(pointsAfter("yy-"), [0, 0, 0]);
  });

  it("puts the spotlight on one who stands alone against two or more", () => {
    assert.equal(voted("yyn").timeUp().view.beat, "lone");
    assert.equal(voted("nynn").timeUp().view.beat, "lone");
    for (const letters of ["yyy", "yynn", "yn-"]) {
      assert.equal(voted(letters).timeUp().view.beat, "author", letters);
    }
  });

  it("shows no answer before all are in", () => {
    const studio = new Studio(3).writeAs(0).vote("yn");
    assert.deepEqual(studio.view.sides, { yes: [], no: [] });
    assert.deepEqual(studio.match.due, [2]);
  });

  it("hides its author on the sofa, then names them, and only then gives points", () => {
    const studio = voted("yynn");
    const shown = () => [studio.view.sides.yes, studio.view.authors, studio.view.points[0]];
    assert.deepEqual(shown(), [[0, 1], [], 0]);
    studio.timeUp();
    assert.deepEqual(shown(), [[1], [0], 0]);
    studio.timeUp();
    assert.deepEqual(shown(), [[1], [0], 100]);
  });

  it("is passed over if nobody answers", () => {
    const { view } = new Studio(3).writeAs(0, 1).vote("---");
    assert.deepEqual([view.beat, view.number, view.points], ["vote", 2, [0, 0, 0]]);
  });
});
