import { between, distance, isFarFrom, lengthOf, shareAlong } from "./geometry.ts";
import type { Body, Point, Wall } from "./geometry.ts";

/** A corner can push a body from one wall into the next. After this many tries it stays put. */
const TRIES = 4;
/** Being pushed out leaves a body this clear of the wall, so that rounding cannot put it back. */
const CLEARANCE = 1e-6;

export interface Hull {
  readonly radius: number;
  /** The share of its speed into a wall that it keeps on the way out. */
  readonly bounce: number;
}

/**
 * Moves a body, sliding it along the walls that it meets. It goes in steps shorter than its radius,
 * so that no speed takes it through one.
 */
export function slide(body: Body, by: Point, hull: Hull, walls: readonly Wall[]): void {
  const steps = Math.ceil(lengthOf(by.x, by.y) / (hull.radius / 2));
  for (let step = 0; step < steps; step++) {
    const { x, y } = body;
    body.x += by.x / steps;
    body.y += by.y / steps;
    let tries = 0;
    while (tries < TRIES && pushOut(body, hull, walls)) tries++;
    if (tries === TRIES || distance(body, { x, y }) > hull.radius) {
      body.x = x;
      body.y = y;
      return;
    }
  }
}

/**
 * Parts two bodies of equal weight that overlap, and bounces them off each other.
 * @returns how fast they were closing, or 0 if they do not touch
 */
export function bump(one: Body, other: Body, hull: Hull, walls: readonly Wall[]): number {
  const apart = distance(one, other);
  const overlap = 2 * hull.radius - apart;
  if (overlap <= 0) return 0;
  const nx = apart === 0 ? 1 : (other.x - one.x) / apart;
  const ny = apart === 0 ? 0 : (other.y - one.y) / apart;
  const closing = Math.max(0, (one.vx - other.vx) * nx + (one.vy - other.vy) * ny);
  const kick = (closing * (1 + hull.bounce)) / 2;
  for (const [body, sign] of [
    [one, -1],
    [other, 1],
  ] as const) {
    body.vx += sign * nx * kick;
    body.vy += sign * ny * kick;
    slide(body, { x: (sign * nx * overlap) / 2, y: (sign * ny * overlap) / 2 }, hull, walls);
  }
  return closing;
}

/** Whether the body was in any wall. */
function pushOut(body: Body, hull: Hull, walls: readonly Wall[]): boolean {
  let wasIn = false;
  for (const wall of walls) {
    if (isFarFrom(wall, body, hull.radius)) continue;
    const { from, to, radius } = wall;
    const reach = radius + hull.radius;
    const nearest = between(from, to, shareAlong(from, to, body));
    const away = distance(body, nearest);
    if (away >= reach) continue;
    wasIn = true;
    if (away === 0) continue;

    const nx = (body.x - nearest.x) / away;
    const ny = (body.y - nearest.y) / away;
    body.x = nearest.x + nx * (reach + CLEARANCE);
    body.y = nearest.y + ny * (reach + CLEARANCE);
    const inward = Math.min(0, body.vx * nx + body.vy * ny) * (1 + hull.bounce);
    body.vx -= nx * inward;
    body.vy -= ny * inward;
  }
  return wasIn;
}
