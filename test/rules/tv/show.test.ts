import assert from "node:assert/strict";
import { cueOf } from "../../../client/ui/party/placings.ts";
import { seat } from "../../../client/ui/tv/seating.ts";
import { stayFor } from "../../../client/ui/tv/stay.ts";
import { itemAt, range } from "../../../shared/lists.ts";

describe("A result's reveal", () => {
  it("goes from last place to first, with the longest wait before the winner", () => {
    for (const count of [2, 3, 10, 30]) {
      const places = range(count).map((at) => count - at);
      const cues = places.map((place) => cueOf(place, places));
      const gaps = cues.slice(1).map((cue, at) => cue - itemAt(cues, at));
      assert.deepEqual([cues[0], cues.at(-1)], [0, 1]);
      assert.ok(gaps.every((gap) => gap > 0));
      assert.equal(gaps.at(-1), Math.max(...gaps));
    }
  });

  it("counts a shared place once", () => {
    assert.equal(cueOf(4, [1, 1, 1, 4, 5]), cueOf(2, [1, 2, 3]));
  });
});

describe("A TV's stay on a result", () => {
  const up = { upForMs: 1000, isScreening: false, hasMovedOn: false };

  it("is counted from when the result came up, and is shorter once the room has moved on", () => {
    assert.equal(stayFor(up), 19_000);
    assert.equal(stayFor({ ...up, hasMovedOn: true }), 5000);
    assert.ok(stayFor({ ...up, upForMs: undefined, hasMovedOn: true }) > 60_000);
  });

  it("outlasts a best moment, and ends soon after it", () => {
    for (const hasMovedOn of [false, true]) {
      const late = { ...up, upForMs: 25_000, hasMovedOn };
      assert.ok(stayFor({ ...late, isScreening: true }) > 60_000);
      assert.equal(stayFor(late), 2000);
    }
  });
});

describe("The seating in a TV's room", () => {
  const floor = { left: 6, width: 36, bottom: 0, height: 13, mostRows: 3 };
  const SLACK = 1e-6;

  it("keeps everybody on the floor and off each other", () => {
    for (const sizes of [[1], [10], [30], [5, 5], [4, 3, 23], [29, 1]]) {
      const names = sizes.map((size) => range(size).map((at) => 2 + ((at * 7) % 20)));
      const { face, groups } = seat(names, floor);
      const spots = groups.flatMap((group) => group.spots);
      assert.equal(spots.length, names.flat().length);
      for (const one of spots) {
        assert.ok(one.left >= floor.left && one.left + one.width <= floor.left + floor.width);
        assert.ok(one.bottom >= -SLACK && one.bottom + face <= floor.height);
        assert.ok(one.width >= face);
        const toTheRight = spots.filter((it) => it.bottom === one.bottom && it.left > one.left);
        assert.ok(toTheRight.every(({ left }) => left >= one.left + one.width - SLACK));
      }
    }
  });
});
