import { between, distance, itemAt, wallsRound, type Point } from "#kit/rules";
import { angleOf, stepFrom, TURN } from "#kit/screen";

/** A place on a ring, and the direction that leads outwards from it. */
export interface Station extends Point {
  readonly outwards: number;
}

export function polygon(corners: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of corners) path.lineTo(x, y);
  path.closePath();
  return path;
}

export function line(from: Point, to: Point): Path2D {
  // A canvas may drop a line of no length, round caps and all.
  return new Path2D(`M${from.x} ${from.y}L${to.x + 0.001} ${to.y}`);
}

/** The convex hull, clockwise on screen. The stands follow it, and so bridge a pitch's notches. */
export function hullOf(corners: readonly Point[]): Point[] {
  const sorted = corners.toSorted((one, other) => one.x - other.x || one.y - other.y);
  return [...halfHull(sorted), ...halfHull(sorted.toReversed())];
}

function halfHull(sorted: readonly Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of sorted) {
    while (chain.length > 1) {
      const [a, b] = [itemAt(chain, chain.length - 2), itemAt(chain, chain.length - 1)];
      if ((b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x)) break;
      chain.pop();
    }
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** The outline that lies `offset` outside a hull, with rounded corners. */
export function ringRound(hull: readonly Point[], offset: number): Point[] {
  const sides = wallsRound(hull);
  return sides.flatMap(({ from, to }, index) => {
    const start = angleOf(from, to) - TURN / 4;
    const next = angleOf(to, itemAt(sides, (index + 1) % sides.length).to) - TURN / 4;
    const bend = (next - start + TURN) % TURN;
    const steps = Math.max(1, Math.ceil(bend / 0.15));
    return Array.from({ length: steps + 1 }, (_, step) =>
      stepFrom(to, start + (bend * step) / steps, offset),
    );
  });
}

/** Evenly spaced, about `spacing` apart. */
export function stationsOn(ring: readonly Point[], spacing: number): Station[] {
  const sides = wallsRound(ring);
  const perimeter = sides.reduce((total, { from, to }) => total + distance(from, to), 0);
  const step = perimeter / Math.round(perimeter / spacing);
  const stations: Station[] = [];
  let along = step / 2;
  for (const { from, to } of sides) {
    const length = distance(from, to);
    for (; along < length; along += step) {
      stations.push({
        ...between(from, to, along / length),
        outwards: angleOf(from, to) - TURN / 4,
      });
    }
    along -= length;
  }
  return stations;
}

/** How far to the right the pitch reaches at the height `y`. */
export function reachAt(pitch: readonly Point[], y: number): number {
  const crossings = wallsRound(pitch)
    .filter(({ from, to }) => from.y <= y !== to.y <= y)
    .map(({ from, to }) => between(from, to, (y - from.y) / (to.y - from.y)).x);
  return Math.max(0, ...crossings);
}
