import assert from "node:assert/strict";
import { until } from "../../support/until.ts";
import { draw, openPad, path, ring, scribble } from "./hands.ts";

const stroke = (...points: number[]) => ({ colour: 0, width: 0, points });

describe("A sketch pad", () => {
  it("makes a dot of a tap, with the pen that was picked", () => {
    const { pad, reports } = openPad();
    pad.pick({ colour: 4 });
    pad.pick({ width: 3 });
    draw(pad, path(10.4, 999.8));
    assert.deepEqual(reports, [[{ colour: 4, width: 3, points: [10, 999] }]]);
  });

  it("ends a stroke at the paper's edge and begins another, and undoes both as one", () => {
    const { pad } = openPad();
    draw(pad, path(100, 100, -100, 300, -100, 700, 100, 900));
    assert.deepEqual(pad.strokes, [stroke(100, 100, 0, 200), stroke(0, 800, 100, 900)]);
    pad.undo();
    assert.deepEqual(pad.strokes, []);
  });

  it("draws a step that crosses the whole paper", () => {
    const { pad } = openPad();
    draw(pad, path(100, 100, 100, -50, -50, 500, 1050, 500));
    assert.deepEqual(pad.strokes.at(-1), stroke(0, 500, 999, 500));
  });

  it("reports a stroke that is still being drawn, and counts it once", async () => {
    const { pad, reports } = openPad();
    pad.begin({ x: 100, y: 100 });
    pad.move(path(200, 100));
    await until(() => reports.length > 0);
    pad.move(path(300, 100));
    pad.lift();
    assert.deepEqual(reports, [[stroke(100, 100, 200, 100)], [stroke(100, 100, 300, 100)]]);
  });

  it("forgets a resting hand's dot, even one that has been reported", async () => {
    const { pad, reports } = openPad();
    pad.begin({ x: 900, y: 900 });
    pad.move(path(901, 900));
    await until(() => reports.length > 0);
    draw(pad, path(100, 100));
    assert.deepEqual(pad.strokes, [stroke(100, 100)]);
  });

  it("takes back a clearing", () => {
    const { pad } = openPad();
    draw(pad, path(1, 1));
    draw(pad, path(2, 2));
    pad.clear();
    pad.clear();
    assert.deepEqual(pad.strokes, []);
    pad.undo();
    assert.deepEqual(pad.strokes, [stroke(1, 1), stroke(2, 2)]);
  });

  it("undoes a drawing from before a reload stroke by stroke", () => {
    const { pad, reports } = openPad([stroke(1, 1), stroke(2, 2)]);
    for (let presses = 0; presses < 3; presses++) pad.undo();
    assert.deepEqual(reports, [[stroke(1, 1)], []]);
  });

  it("gives back the detail that an undone scribble took", () => {
    const { pad } = openPad();
    draw(pad, ring(500, 500, 300));
    const before = pad.strokes;
    draw(pad, scribble(1, 8000, 25));
    assert.ok(pad.strokes[0].points.length < before[0].points.length);
    pad.undo();
    assert.deepEqual(pad.strokes, before);
  });
});
