/** The timing of a drawing that draws itself. Strokes hold no times, so the pen has one speed. */
import type { Stroke } from "../../../../shared/kit/works.ts";
import { lengthOf, partOf, pointsOf } from "./points.ts";

/** In the paper's units a second. A drawing of two lines is done early, and does not crawl. */
const SLOWEST_SPEED = 900;
/** Lifting the pen takes as long as drawing this far. */
const LIFT = 90;

export interface Progress {
  /** How many strokes are finished. */
  whole: number;
  /** As much as there is of the next. */
  growing: Stroke;
}

/** Returns how far the drawing has come at a time, or undefined once it is all there. */
export function planReplay(
  strokes: readonly Stroke[],
  withinSeconds: number,
): (seconds: number) => Progress | undefined {
  const lengths = strokes.map(({ points }) => lengthOf(pointsOf(points)));
  const total = lengths.reduce((sum, length) => sum + length + LIFT, 0);
  const speed = Math.max(SLOWEST_SPEED, total / withinSeconds);
  return (seconds) => {
    if (seconds >= withinSeconds) return undefined;
    let left = Math.max(0, seconds) * speed;
    for (const [whole, stroke] of strokes.entries()) {
      const length = lengths[whole] ?? 0;
      if (left < length + LIFT)
        return { whole, growing: left < length ? cut(stroke, left) : stroke };
      left -= length + LIFT;
    }
    return undefined;
  };
}

function cut(stroke: Stroke, length: number): Stroke {
  const points = partOf(pointsOf(stroke.points), 0, length).flatMap(({ x, y }) => [x, y]);
  return { ...stroke, points };
}
