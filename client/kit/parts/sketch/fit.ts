/** Keeps a drawing small enough to be sent as one action, however long somebody scribbles. */
import simplify from "simplify-js";
import type { Stroke } from "../../../../shared/kit/works.ts";
import { flatten, pointsOf } from "./points.ts";

const MOST_STROKES = 400;
const MOST_POINTS = 2000;
/** As JSON. It leaves a request room for the rest within 24 KB. */
const MOST_BYTES = 23_000;
const STROKE_BYTES = '{"colour":0,"width":0,"points":[]},'.length;
const POINT_BYTES = "999,999,".length;

/** How far a line may be moved, in the paper's units. The least that makes room is used. */
const TOLERANCES = [1.4, 2, 3, 4.5, 7, 10, 15, 22, 32];
/** Nor by more than this share of its own extent, so that an eye outlasts a scribbled sky. */
const SHARE_OF_EXTENT = 1 / 16;

export interface Fitted {
  strokes: Stroke[];
  /** There was no room for the new stroke, or for the end of it. */
  isFull: boolean;
}

/** How many more points there is room for. Below 0, how many must go. */
export type SparePoints = (strokes: readonly Stroke[]) => number;

export function addStroke(
  drawing: readonly Stroke[],
  stroke: Stroke,
  sparePoints: SparePoints = spareInAction,
): Fitted {
  const refusal = { strokes: [...drawing], isFull: true };
  if (drawing.length >= MOST_STROKES) return refusal;
  const all = [...drawing, stroke];
  let strokes = all;
  for (const tolerance of TOLERANCES) {
    if (sparePoints(strokes) >= 0) break;
    strokes = all.map((each) => simplified(each, tolerance));
  }
  const spare = sparePoints(strokes);
  if (spare >= 0) return { strokes, isFull: false };
  const points = strokes.pop()?.points.slice(0, 2 * spare) ?? [];
  return points.length > 0
    ? { strokes: [...strokes, { ...stroke, points }], isFull: true }
    : refusal;
}

function spareInAction(strokes: readonly Stroke[]): number {
  const room = Math.floor((MOST_BYTES - strokes.length * STROKE_BYTES) / POINT_BYTES);
  return strokes.reduce(
    (left, { points }) => left - points.length / 2,
    Math.min(MOST_POINTS, room),
  );
}

/** A stroke that loses nothing stays the same object, and so is not drawn again. */
function simplified(stroke: Stroke, tolerance: number): Stroke {
  const line = pointsOf(stroke.points);
  const extent = Math.max(spreadOf(line.map(({ x }) => x)), spreadOf(line.map(({ y }) => y)));
  const points = flatten(simplify(line, Math.min(tolerance, extent * SHARE_OF_EXTENT), true));
  return points.length < stroke.points.length ? { ...stroke, points } : stroke;
}

function spreadOf(values: number[]): number {
  return Math.max(...values) - Math.min(...values);
}
