/** From a stroke's few whole points to the shape of its ink, as the data of SVG paths. */
import { getStrokeOutlinePoints, type StrokePoint } from "perfect-freehand";
import type { Stroke } from "../../../../shared/kit/works.ts";
import { curvedLine, curvedPath, pairOf } from "./curve.ts";
import { widthOf } from "../../../inks.ts";
import { distance, lengthOf, partOf, pointsOf, type Point } from "./points.ts";

/** A stroke swells to its full width over this length, and narrows again at its end. */
const TIP_LENGTH = 50;
const TIP_STEPS = 6;

/**
 * Only the tips are outlines. One of the whole stroke is lumpy where a thick pen turns, and has
 * pinholes where it colours in.
 */
export interface Shape {
  /** To be stroked at the pen's size, with round ends. */
  body: string;
  /** To be filled. */
  tips: string;
}

const shapes = new WeakMap<Stroke, Shape>();

export function shapeOf(stroke: Stroke): Shape {
  const shape = shapes.get(stroke) ?? makeShape(stroke);
  shapes.set(stroke, shape);
  return shape;
}

function makeShape({ width, points }: Stroke): Shape {
  const { size, taper } = widthOf(width);
  const line = pointsOf(points);
  const length = lengthOf(line);
  // A dot, a dash or a small ring is not to be all tip, and a taper grows in without a jump.
  const tip = Math.min(TIP_LENGTH, length / 4);
  const loss = (taper * tip) / TIP_LENGTH;
  if (loss * size < 1.5) return { body: curvedPath(line), tips: "" };
  const ends = [partOf(line, 0, tip), partOf(line, length - tip, length).toReversed()];
  return {
    body: curvedPath(partOf(line, tip, length - tip)),
    tips: ends.map((end) => tipAlong(curvedLine(end), size, loss)).join(""),
  };
}

/** The line runs inwards from the stroke's end, where `loss` is the share of `size` that it lacks. */
function tipAlong(line: Point[], size: number, loss: number): string {
  const step = lengthOf(line) / TIP_STEPS;
  const stops = Array.from({ length: TIP_STEPS + 1 }, (_, at) =>
    partOf(line, at * step, at * step).slice(0, 1),
  ).flat();
  const pressed = stops.map((stop, at): StrokePoint => {
    const [from = stop, to = stop] = at === 0 ? stops : [stops[at - 1], stop];
    const span = distance(from, to) || 1;
    return {
      point: [stop.x, stop.y],
      pressure: (1 - loss * (1 - at / TIP_STEPS) ** 2) / 2,
      vector: [(from.x - to.x) / span, (from.y - to.y) / span],
      distance: span,
      runningLength: (at * TIP_LENGTH) / TIP_STEPS,
    };
  });
  const outline = getStrokeOutlinePoints(pressed, {
    size,
    // With these, the width at a point is its pressure times twice the size.
    thinning: 1,
    simulatePressure: false,
    smoothing: 0,
    end: { cap: false },
  });
  return `M${outline.map(([x, y]) => pairOf({ x, y })).join(" ")}Z`;
}
