import assert from "node:assert/strict";
import { PARTS } from "../../client/face-parts.ts";
import { Gesture } from "../../client/kit/parts/sketch/gesture.ts";
import { sparePointsOnFace } from "../../client/ui/lobby/face/ink.ts";
import { drawingIn, FACE_PARTS, firstFace, isFace, lookIn } from "../../shared/faces.ts";
import { LONGEST_FACE, makeFace, PART_NAMES } from "../../shared/faces.ts";
import { INK_COUNT, PAPER_SIZE, WIDTH_COUNT, type Stroke } from "../../shared/kit/works.ts";
import { range } from "../../shared/lists.ts";
import { packDrawing, unpackDrawing } from "../../shared/match/packed-drawing.ts";
import { faces as en } from "../../shared/text/en/faces.ts";
import { faces as sv } from "../../shared/text/sv/faces.ts";

const LOOK = { top: 15, glasses: 0, beard: 7, ears: 3 };
const faceWith = (strokes: readonly Stroke[]): string => makeFace(LOOK, packDrawing(strokes));

describe("A face", () => {
  it("has art, and a name in each language, for every choice", () => {
    for (const part of PART_NAMES) {
      for (const list of [PARTS[part], en.choices[part], sv.choices[part]])
        assert.equal(list.length, FACE_PARTS[part], part);
      assert.ok(!isFace(makeFace({ ...LOOK, [part]: FACE_PARTS[part] })));
    }
  });

  it("gives back the look and the drawing that it was made of", () => {
    const strokes = [{ colour: INK_COUNT - 1, width: WIDTH_COUNT - 1, points: [0, 999, 31, 32] }];
    const face = faceWith(strokes);
    assert.ok(isFace(face));
    assert.deepEqual([lookIn(face), unpackDrawing(drawingIn(face))], [LOOK, strokes]);
  });

  it("takes no ink, width or place that a pad lacks", () => {
    const dot = { colour: 0, width: 0, points: [0, 0] };
    const faults = [{ colour: INK_COUNT }, { width: WIDTH_COUNT }, { points: [0, PAPER_SIZE] }];
    for (const fault of faults) assert.ok(!isFace(faceWith([{ ...dot, ...fault }])));
  });

  it("is given at first by the name, out of all that there is to wear", () => {
    const faces = range(200).map((number) => firstFace(`Player ${number}`));
    assert.ok(faces.every(isFace));
    assert.ok(new Set(faces).size > 180);
    assert.equal(new Set(faces.map((face) => lookIn(face).top)).size, FACE_PARTS.top - 1);
  });

  it("stays one that a party takes, however long somebody scribbles", () => {
    const at = (step: number) => ({ x: (step * 377) % 1000, y: (step * step * 61) % 1000 });
    for (const length of [1, 7, 400]) {
      let strokes: Stroke[] = [];
      for (const stroke of range(Math.ceil(400 / length))) {
        const pen = { colour: stroke % INK_COUNT, width: 2 };
        const gesture = new Gesture(strokes, pen, at(stroke), sparePointsOnFace);
        for (const step of range(length - 1)) gesture.moveTo(at(stroke + step + 1));
        strokes = gesture.soFar();
        assert.ok(isFace(faceWith(strokes)));
      }
      assert.ok(faceWith(strokes).length > LONGEST_FACE * 0.9);
    }
  });
});
