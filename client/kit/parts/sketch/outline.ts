/** From a stroke's few whole points to the shape of its ink, as the data of an SVG path. */
import { getStrokeOutlinePoints, type StrokePoint } from "perfect-freehand";
import type { Stroke } from "../../../../shared/kit/works.ts";
import { sizeOf } from "./inks.ts";
import { between, distance, lengthOf, pointsOf, type Point } from "./points.ts";

/** How far inside a corner its curve may pass. More, and a box would lose its corners. */
const ROUNDING = 4;
/** A curve is made of straight steps, which stray and turn no more than this. */
const STEP_ERROR = 0.3;
const STEP_RADIANS = 0.5;
/** A stroke swells from this share of its width, over this length. */
const TIP_SHARE = 0.55;
const TAPER_LENGTH = 60;
/** A broad pen is for colouring in, so it narrows by no more than this. */
const MOST_TAPER = 10;
const TAPER_STEP = 15;

const outlines = new WeakMap<Stroke, string>();

export function outlineOf(stroke: Stroke): string {
  const outline = outlines.get(stroke) ?? outlineOfFirst(stroke, 1);
  outlines.set(stroke, outline);
  return outline;
}

/** The stroke as it was when that share of it had been drawn. */
export function outlineOfFirst({ width, points }: Stroke, share: number): string {
  const size = sizeOf(width);
  const line = rounded(pointsOf(points));
  const length = lengthOf(line);
  const [start] = line;
  if (!start) return "";
  if (length * share < size / 4) return dot(start, size / 2);
  const outline = getStrokeOutlinePoints(pressed(line, length, length * share, size), {
    size,
    // With these, the width at a point is its pressure times twice the size.
    thinning: 1,
    simulatePressure: false,
    smoothing: 1.5 / size,
  });
  return `M${outline.map(([x, y]) => `${tenths(x)} ${tenths(y)}`).join(" ")}Z`;
}

function dot({ x, y }: Point, radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

function rounded(corners: Point[]): Point[] {
  return corners.flatMap((corner, at) => {
    const [before, after] = [corners[at - 1], corners[at + 1]];
    return before && after ? curveRound(before, corner, after) : corner;
  });
}

function curveRound(before: Point, corner: Point, after: Point): Point[] {
  const [inward, outward] = [distance(before, corner), distance(corner, after)];
  const bend = distance(between(corner, before, -1 / inward), between(corner, after, 1 / outward));
  const reach = (4 * ROUNDING) / bend;
  const from = between(corner, before, Math.min(0.5, reach / inward));
  const to = between(corner, after, Math.min(0.5, reach / outward));
  const depth = distance(corner, between(from, to, 0.5)) / 2;
  const turn = 2 * Math.asin(Math.min(1, bend / 2));
  const steps = Math.ceil(
    Math.max(1, turn / STEP_RADIANS, Math.sqrt(Math.min(depth, ROUNDING * bend * 2) / STEP_ERROR)),
  );
  return Array.from({ length: steps + 1 }, (_, step) =>
    between(between(from, corner, step / steps), between(corner, to, step / steps), step / steps),
  );
}

/** The line as far as `drawn`, pressed more lightly near its ends, where it needs more points. */
function pressed(line: Point[], length: number, drawn: number, size: number): StrokePoint[] {
  // A short dash is not all tip.
  const taper = Math.min(MOST_TAPER / size, 1 - TIP_SHARE) * Math.min(1, length / TAPER_LENGTH / 2);
  const pressureAt = (along: number): number =>
    (1 - taper * Math.max(0, 1 - Math.min(along, length - along) / TAPER_LENGTH) ** 2) / 2;
  const stops: StrokePoint[] = [];
  let passed = 0;
  for (const [at, to] of line.entries()) {
    const from = line[at - 1] ?? to;
    const span = distance(from, to);
    if (span < 0.01) continue;
    const vector: [number, number] = [(from.x - to.x) / span, (from.y - to.y) / span];
    const stopAt = (along: number): void => {
      const { x, y } = between(from, to, (along - passed) / span);
      const pressure = pressureAt(along);
      stops.push({ point: [x, y], pressure, vector, distance: 0, runningLength: along });
    };
    if (stops.length === 0) stopAt(0);
    const end = Math.min(passed + span, drawn);
    for (let along = passed + TAPER_STEP; along < end - 1; along += TAPER_STEP) {
      if (Math.min(along, length - along) < TAPER_LENGTH + TAPER_STEP) stopAt(along);
    }
    stopAt(end);
    passed += span;
    if (passed >= drawn) break;
  }
  return stops;
}
