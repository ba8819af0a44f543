/** Measures along a circuit's line, from the chequered line. */
import {
  between,
  directionTo,
  distance,
  itemAt,
  remembered,
  shareAlong,
  type Point,
} from "#kit/rules";
import type { Circuit, Gate } from "./circuit.ts";

interface Stretch {
  readonly from: Point;
  readonly to: Point;
  readonly way: Point;
  readonly start: number;
  readonly length: number;
}

export interface Course {
  readonly stretches: readonly Stretch[];
  readonly length: number;
  /** How far along each gate stands. The last is a whole lap. */
  readonly gates: readonly number[];
}

export const courseOf = remembered(measure);

/** How far along the nearest point of the line is, and which way the line runs there. */
export function locate(
  { stretches }: Pick<Course, "stretches">,
  point: Point,
): { along: number; way: Point } {
  let nearest = itemAt(stretches, 0);
  let least = Infinity;
  for (const stretch of stretches) {
    const { from, way, length } = stretch;
    const dx = point.x - from.x;
    const dy = point.y - from.y;
    const along = dx * way.x + dy * way.y;
    const beyond = along < 0 ? along : along > length ? along - length : 0;
    const aside = dy * way.x - dx * way.y;
    const squared = beyond * beyond + aside * aside;
    if (squared >= least) continue;
    least = squared;
    nearest = stretch;
  }
  const { from, to, way, start, length } = nearest;
  return { along: start + length * shareAlong(from, to, point), way };
}

/** The share of a move after which it crosses a gate the right way, if it does. */
export function crossing({ left, right }: Gate, from: Point, to: Point): number | undefined {
  const before = (from.x - left.x) * (right.y - left.y) - (from.y - left.y) * (right.x - left.x);
  const after = (to.x - left.x) * (right.y - left.y) - (to.y - left.y) * (right.x - left.x);
  if (before >= 0 || after < 0) return undefined;
  const share = before / (before - after);
  const across = shareAlong(left, right, between(from, to, share));
  return across > 0 && across < 1 ? share : undefined;
}

function measure({ line, gates }: Circuit): Course {
  const stretches: Stretch[] = [];
  let start = 0;
  for (const [at, from] of line.entries()) {
    const to = itemAt(line, (at + 1) % line.length);
    const length = distance(from, to);
    stretches.push({ from, to, way: directionTo(from, to), start, length });
    start += length;
  }
  const checkpoints = gates
    .slice(0, -1)
    .map(({ left, right }) => locate({ stretches }, between(left, right, 0.5)).along);
  return { stretches, length: start, gates: [...checkpoints, start] };
}
