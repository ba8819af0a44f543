/** Only `+ - * /` and `Math.sqrt`, which give the same result on every JavaScript engine. */

export interface Point {
  x: number;
  y: number;
}

/** Something round that moves. Its velocity is in units a second. */
export interface Body extends Point {
  vx: number;
  vy: number;
}

/** All that lies within `radius` of a line. With both ends alike it is round, as a tower is. */
export interface Wall {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(one: Point, other: Point): number {
  return lengthOf(one.x - other.x, one.y - other.y);
}

/** How far along the line from `from` to `to` the nearest point to `point` lies, from 0 to 1. */
export function shareAlong(from: Point, to: Point, point: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = (point.x - from.x) * dx + (point.y - from.y) * dy;
  return along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** From a point to a wall's surface. Negative inside it. */
export function gapTo({ from, to, radius }: Wall, point: Point): number {
  return distance(between(from, to, shareAlong(from, to, point)), point) - radius;
}

/** The sides of a polygon, as walls with no thickness. */
export function wallsRound(corners: readonly Point[]): Wall[] {
  return corners.map((from, at) => ({
    from,
    to: corners[at + 1] ?? corners[0] ?? from,
    radius: 0,
  }));
}

/** Whether a point lies within a polygon: a ray from it crosses an odd number of sides. */
export function isInside(corners: readonly Point[], { x, y }: Point): boolean {
  let isIn = false;
  let from = corners.at(-1);
  for (const to of corners) {
    if (from && from.y > y !== to.y > y) {
      if (x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)) isIn = !isIn;
    }
    from = to;
  }
  return isIn;
}

/** Whether a point is surely more than `gap` from a wall. Much cheaper than measuring. */
export function isFarFrom({ from, to, radius }: Wall, { x, y }: Point, gap: number): boolean {
  const reach = radius + gap;
  return (
    (x < from.x - reach && x < to.x - reach) ||
    (x > from.x + reach && x > to.x + reach) ||
    (y < from.y - reach && y < to.y - reach) ||
    (y > from.y + reach && y > to.y + reach)
  );
}

/** Goes from 0 up to 1 and back as `turns` goes from one whole number to the next. */
export function toAndFro(turns: number): number {
  return 2 * Math.abs(turns - Math.round(turns));
}

/** The way from one point to another, as a vector of length 1, or of 0 if they are the same. */
export function directionTo(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}
