import assert from "node:assert/strict";
import fc from "fast-check";
import { INKS, WIDTHS } from "../../../client/inks.ts";
import { planReplay } from "../../../client/kit/parts/sketch/replay.ts";
import { shapeOf } from "../../../client/kit/parts/sketch/shape.ts";
import { INK_COUNT, WIDTH_COUNT } from "../../../shared/kit/works.ts";
import { SEEDED } from "../seeded.ts";

/** Few values, so that points repeat and lines double back. */
const coordinate = fc.oneof(fc.constantFrom(0, 1, 25, 50, 999), fc.nat(999));
const anyStroke = fc.record({
  colour: fc.nat(INK_COUNT - 1),
  width: fc.nat(WIDTH_COUNT - 1),
  points: fc.array(fc.tuple(coordinate, coordinate), { minLength: 1 }).map((all) => all.flat()),
});

describe("A drawing on show", () => {
  it("has an ink and a size for every one that an action may name", () => {
    assert.deepEqual([INKS.length, WIDTHS.length], [INK_COUNT, WIDTH_COUNT]);
  });

  it("gives any legal stroke a shape of plain numbers", () => {
    const property = fc.property(anyStroke, (stroke) => {
      const { body, tips } = shapeOf(stroke);
      assert.match(body, /^M\d[\d .LQ]+h\.01$/);
      assert.match(tips, /^(M[-\d .]+Z)*$/);
    });
    fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });

  it("replays in order, and is whole within its time", () => {
    const drawing = fc.array(anyStroke, { minLength: 1 });
    const property = fc.property(drawing, fc.integer({ min: 1, max: 8 }), (strokes, seconds) => {
      const progressAt = planReplay(strokes, seconds);
      const counts = Array.from(
        { length: 51 },
        (_, at) => progressAt((seconds * at) / 50)?.whole ?? strokes.length,
      );
      assert.deepEqual([counts[0], counts[50]], [0, strokes.length]);
      assert.ok(counts.every((count, at) => count >= (counts[at - 1] ?? 0)));
    });
    fc.assert(property, SEEDED);
  });

  it("grows a stroke along its path", () => {
    const progressAt = planReplay([{ colour: 0, width: 0, points: [0, 0, 900, 0, 900, 900] }], 1);
    const [early, late] = [0.25, 0.75].map((seconds) => progressAt(seconds)!.growing.points);
    assert.deepEqual(early.with(2, 0), [0, 0, 0, 0]);
    assert.deepEqual(late.slice(0, 5), [0, 0, 900, 0, 900]);
    assert.ok(Math.abs(early[2] - 450) < 100 && Math.abs(late[5] - 450) < 100);
  });
});
