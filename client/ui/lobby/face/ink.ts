import { LONGEST_FACE, lookIn, makeFace } from "../../../../shared/faces.ts";
import type { Stroke } from "../../../../shared/kit/works.ts";
import { packDrawing } from "../../../../shared/match/packed-drawing.ts";

const LETTERS_IN_A_POINT = 4;

export function sparePointsOnFace(strokes: readonly Stroke[]): number {
  const { length } = makeFace(lookIn(""), packDrawing(strokes));
  return Math.floor((LONGEST_FACE - length) / LETTERS_IN_A_POINT);
}
