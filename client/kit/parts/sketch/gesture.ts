import simplify from "simplify-js";
import { PAPER_SIZE, type Stroke } from "../../../../shared/kit/works.ts";
import { addStroke, type Fitted, type SparePoints } from "./fit.ts";
import { between, distance, flatten, pointsOf, type Point } from "./points.ts";

export type Pen = Omit<Stroke, "points">;

const EDGE = PAPER_SIZE - 1;
/** A third of a pixel on a phone. */
const TOLERANCE = 0.9;
/** The ink trails a little on steps shorter than this, which are mostly the finger's shake. */
const STEADY_STEP = 24;
/** A point is drawn towards its neighbours by at most this, to hide the grid of a phone's pixels. */
const NUDGE = 1.5;
/** Each move simplifies the newest points again, so there must not be many. */
const MOST_FRESH = 120;

/**
 * All that is drawn from putting a finger down to lifting it. Where it leaves the paper a stroke
 * ends, and where it comes back another begins, so nothing is smeared along the edge.
 */
export class Gesture {
  /** The drawing, without the stroke that is under the finger. */
  finished: readonly Stroke[];
  isFull = false;
  private readonly pen: Pen;
  private readonly sparePoints?: SparePoints;
  private finger: Point;
  private settled: Point[] = [];
  /** Empty while the finger is off the paper. */
  private fresh: Point[] = [];

  constructor(drawing: readonly Stroke[], pen: Pen, start: Point, sparePoints?: SparePoints) {
    this.finished = drawing;
    this.pen = pen;
    this.sparePoints = sparePoints;
    this.finger = start;
    this.moveTo(start);
  }

  /** The stroke that is under the finger. */
  get wet(): Stroke | undefined {
    if (this.fresh.length === 0) return undefined;
    const tip = simplify([...this.fresh, onPaper(this.finger)], TOLERANCE, true);
    return { ...this.pen, points: flatten(pointsOf(flatten([...this.settled, ...tip]))) };
  }

  moveTo(point: Point): void {
    const from = this.finger;
    const [enters, leaves] = sharesOnPaper(from, point);
    if (enters <= leaves && !this.isFull) {
      if (this.fresh.length === 0) this.fresh = [onPaper(between(from, point, enters))];
      this.finger = between(from, point, leaves);
      if (leaves < 1) this.endStroke();
      else this.follow(point);
    }
    this.finger = point;
  }

  /** The whole drawing as it would be if the finger were lifted now. */
  soFar(): Stroke[] {
    const { strokes, isFull } = this.fitted();
    const { wet } = this;
    const last = strokes.at(-1);
    if (isFull) this.endStroke();
    else if (wet && last && last.points.length < wet.points.length) {
      // It goes on from what fitted, or an endless stroke would cost more and more to draw.
      this.finished = strokes.slice(0, -1);
      this.settled = pointsOf(last.points);
      this.fresh = this.settled.splice(-1);
    }
    return strokes;
  }

  private follow(point: Point): void {
    const last = this.fresh.at(-1) ?? point;
    const share = Math.min(1, 0.25 + (0.75 * distance(last, point)) / STEADY_STEP);
    const next = onPaper(between(last, point, share));
    const before = this.fresh.at(-2);
    if (before) this.fresh.splice(-1, 1, nudged(before, last, next));
    this.fresh.push(next);
    if (this.fresh.length < MOST_FRESH) return;
    this.settled.push(...simplify(this.fresh, TOLERANCE, true));
    this.fresh = this.settled.splice(-1);
  }

  private fitted(): Fitted {
    const { wet, finished, isFull } = this;
    return wet ? addStroke(finished, wet, this.sparePoints) : { strokes: [...finished], isFull };
  }

  private endStroke(): void {
    ({ strokes: this.finished, isFull: this.isFull } = this.fitted());
    this.settled = [];
    this.fresh = [];
  }
}

function nudged(before: Point, point: Point, after: Point): Point {
  const [inward, outward] = [distance(before, point), distance(point, after)];
  const straight = between(before, after, inward / (inward + outward || 1));
  return between(point, straight, Math.min(0.6, NUDGE / distance(point, straight)));
}

function onPaper({ x, y }: Point): Point {
  return { x: Math.min(EDGE, Math.max(0, x)), y: Math.min(EDGE, Math.max(0, y)) };
}

/** From and to what share of a step it is on the paper. If it misses, the first is the greater. */
function sharesOnPaper(from: Point, to: Point): [number, number] {
  let [enters, leaves] = [0, 1];
  for (const axis of ["x", "y"] as const) {
    const [start, step] = [from[axis], to[axis] - from[axis]];
    if (step === 0 && (start < 0 || start > PAPER_SIZE)) return [1, 0];
    if (step === 0) continue;
    const crossings = [-start / step, (PAPER_SIZE - start) / step];
    enters = Math.max(enters, Math.min(...crossings));
    leaves = Math.min(leaves, Math.max(...crossings));
  }
  return [enters, leaves];
}
