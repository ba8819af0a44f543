import assert from "node:assert/strict";
import fc from "fast-check";
import { Gesture } from "../../../client/kit/parts/sketch/gesture.ts";
import { DrawingShape } from "../../../shared/kit/drawing-shape.ts";
import type { Stroke } from "../../../shared/kit/works.ts";
import { SEEDED } from "../seeded.ts";
import { draw, furthestFrom, openPad, path, ring, scribble } from "./hands.ts";

const EVENTS_A_MINUTE = 60 * 120;

function pointsIn(strokes: readonly Stroke[]): number {
  return strokes.reduce((sum, { points }) => sum + points.length / 2, 0);
}

function assertFits(strokes: readonly Stroke[]): void {
  const request = { id: 2 ** 31, seat: 29, turn: 2 ** 31, action: { kind: "draw", strokes } };
  assert.ok(JSON.stringify(request).length < 24_000);
  assert.ok(strokes.length <= 400 && pointsIn(strokes) <= 2000);
  assert.ok(DrawingShape.safeParse(strokes).success);
}

/** As a pad does it, which asks for the drawing twice a second. */
function scribbleOn(drawing: readonly Stroke[], [first, ...rest]: ReturnType<typeof path>) {
  const gesture = new Gesture(drawing, { colour: 1, width: 2 }, first);
  for (const [at, point] of rest.entries()) {
    gesture.moveTo(point);
    if (at % 60 === 59) gesture.soFar();
  }
  return { strokes: gesture.soFar(), isFull: gesture.isFull };
}

describe("A drawing, as it grows", () => {
  it("always fits in a request, and either takes each stroke or says that it is full", () => {
    const habit = fc.record({
      seed: fc.nat(),
      strokes: fc.constantFrom(1, 30, 250),
      events: fc.constantFrom(1, 12, 3000),
      speed: fc.constantFrom(3, 30, 400),
      margin: fc.constantFrom(0, 100),
    });
    const property = fc.property(fc.array(habit, { minLength: 2, maxLength: 4 }), (habits) => {
      const { pad } = openPad();
      for (const { seed, strokes, events, speed, margin } of habits) {
        for (let at = 0; at < Math.min(strokes, 3000 / events); at++) {
          const before = pad.strokes.length;
          draw(pad, [{ x: 500, y: 500 }, ...scribble(seed + at, events - 1, speed, margin)]);
          assert.ok(pad.strokes.length >= before);
          assert.ok(pad.strokes.length > before || pad.note.value === "full");
          if (at % 25 === 0) assertFits(pad.strokes);
        }
        assertFits(pad.strokes);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 6 });
  });

  it("follows the finger to within a thin pen's width while there is room", () => {
    const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 40 }), (seed, speed) => {
      const { pad } = openPad();
      const touched = scribble(seed, 200, speed);
      draw(pad, touched);
      assert.equal(pad.strokes.length, 1);
      // Where the finger turns straight back, the ink may stop a little short.
      const gaps = touched.map((point) => furthestFrom(pad.strokes[0], [point]));
      assert.ok(gaps.filter((gap) => gap > 7).length <= 10 && Math.max(...gaps) < 16);
    });
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });

  it("keeps a face, and all of a scribble of a minute that is drawn over it", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { pad } = openPad();
      const [head, eye] = [ring(500, 500, 300), ring(400, 400, 20)];
      draw(pad, head);
      draw(pad, eye);
      const touched = scribble(seed, EVENTS_A_MINUTE, 25);
      const { strokes, isFull } = scribbleOn(pad.strokes, touched);
      assertFits(strokes);
      assert.deepEqual([strokes.length, isFull], [3, false]);
      assert.ok(furthestFrom(strokes[0], head) < 30);
      assert.ok(furthestFrom(strokes[1], eye) < 7);
      const { x, y } = touched.at(-1)!;
      assert.deepEqual(strokes[2].points.slice(-2), [Math.round(x), Math.round(y)]);
    });
    fc.assert(property, { ...SEEDED, numRuns: 3 });
  });

  it("keeps the start of a stroke that no simplifying can make room for", () => {
    const { strokes, isFull } = scribbleOn([], scribble(1, 10_000, 500));
    assertFits(strokes);
    assert.deepEqual([strokes.length, pointsIn(strokes), isFull], [1, 2000, true]);
  });

  it("says that it is full after 400 dots, until one is undone", () => {
    const { pad } = openPad();
    for (let at = 0; at < 400; at++) draw(pad, path(100 + at, 999));
    assert.deepEqual([pad.strokes.length, pad.note.value], [400, undefined]);
    draw(pad, path(5, 5));
    assert.deepEqual([pad.strokes.length, pad.note.value], [400, "full"]);
    pad.undo();
    assert.deepEqual([pad.strokes.length, pad.note.value], [399, undefined]);
  });
});
