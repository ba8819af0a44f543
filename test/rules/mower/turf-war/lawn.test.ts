import assert from "node:assert/strict";
import {
  cutLine,
  growLawn,
  LONG,
  ownerAt,
  ownerFor,
  sharesOf,
} from "../../../../games/mower/turf-war/rules/lawn.ts";
import {
  readLine,
  stillHolds,
  writeLine,
  type Mark,
} from "../../../../games/mower/turf-war/rules/swaths.ts";
import { opposite, YARDS } from "../../../../games/mower/turf-war/rules/yards.ts";
import { gapTo, type Wall } from "../../../../shared/kit/live/geometry.ts";
import type { Team } from "../../../../shared/kit/teams.ts";
import { range } from "../../../../shared/lists.ts";

const RADII = { plain: 1, giant: 2, burst: 100 };
const bare = () => growLawn({ obstacles: [], mud: [] }, RADII, 0.5);
const mark = (team: Team, x: number, y: number, cut: Mark["cut"] = "plain") => ({
  x,
  y,
  team,
  cut,
});

describe("A turf war's lawn", () => {
  it("is written to a sixteenth of a length, out to its corners", () => {
    const marks = [mark(0, 0, 0), mark(1, 40, 32, "burst"), mark(1, 12.0625, 7.5, "giant")];
    assert.deepEqual(readLine(writeLine(marks)), marks);
  });

  it("takes a stripe as wide as the blade, which can be mown over", () => {
    const lawn = bare();
    cutLine(lawn, writeLine([mark(0, 0, 10), mark(1, 20, 0)]));
    cutLine(lawn, writeLine([mark(0, 40, 10), mark(1, 20, 0)]));
    // 2 lengths by 40 is a sixteenth of 40 by 32.
    assert.equal(sharesOf(lawn)[0], 63);
    cutLine(lawn, writeLine([mark(0, 40, 10), mark(1, 20, 32)]));
    const owners = [ownerAt(lawn, 18.9, 10), ownerAt(lawn, 20, 10), ownerAt(lawn, 18.9, 11.1)];
    assert.deepEqual(owners, [ownerFor(0), ownerFor(1), LONG]);
  });

  it("stays as it was where both teams mow at once", () => {
    const lawn = bare();
    assert.deepEqual(cutLine(lawn, writeLine([mark(0, 9, 9), mark(1, 9, 9)])), [0, 0]);
    assert.equal(ownerAt(lawn, 9, 9), LONG);
  });

  it("counts neither what blocks, nor twice what team-mates mow together", () => {
    const lawn = growLawn(YARDS[2]!, RADII, 0.5);
    cutLine(lawn, writeLine([mark(1, 9, 9, "burst"), mark(1, 9, 9, "burst")]));
    assert.deepEqual(sharesOf(lawn), [0, 1000]);
  });

  it("tells a reader when the match has gone back", () => {
    const bookmark = { count: 2, line: "b" };
    const lists = [["a", "b", "c"], ["a"], ["a", "x", "c"]];
    assert.deepEqual(
      lists.map((swaths) => stillHolds(bookmark, swaths)),
      [true, false, false],
    );
  });

  it("looks the same from both ends, in every yard", () => {
    const spots = range(40 * 32).map((at) => ({ x: at % 40, y: Math.floor(at / 40) }));
    const groups: (readonly Wall[])[] = YARDS.flatMap(({ obstacles, mud }) => [obstacles, mud]);
    for (const walls of groups.filter(({ length }) => length > 0)) {
      for (const spot of spots) {
        const [near, far] = [spot, opposite(spot)].map((it) =>
          Math.min(...walls.map((wall) => gapTo(wall, it))),
        );
        assert.ok(Math.abs(near! - far!) < 1e-9);
      }
    }
  });
});
