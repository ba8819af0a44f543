export interface Point {
  x: number;
  y: number;
}

/** From a stroke's `x, y, x, y, …`, leaving out a point that repeats the one before it. */
export function pointsOf(flat: readonly number[]): Point[] {
  const points: Point[] = [];
  for (let at = 0; at < flat.length; at += 2) {
    const [x = 0, y = 0] = [flat[at], flat[at + 1]];
    if (x !== flat[at - 2] || y !== flat[at - 1]) points.push({ x, y });
  }
  return points;
}

export function flatten(points: readonly Point[]): number[] {
  return points.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
}

export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function lengthOf(line: readonly Point[]): number {
  return line.reduce((sum, point, at) => sum + distance(line[at - 1] ?? point, point), 0);
}

/** The part of a line between two distances along it. */
export function partOf(line: readonly Point[], start: number, end: number): Point[] {
  const part: Point[] = [];
  let passed = 0;
  for (const [at, to] of line.entries()) {
    const from = line[at - 1] ?? to;
    const span = distance(from, to);
    if (span === 0) continue;
    if (part.length === 0 && passed + span >= start) {
      part.push(between(from, to, (start - passed) / span));
    }
    if (passed + span >= end) return [...part, between(from, to, (end - passed) / span)];
    if (part.length > 0) part.push(to);
    passed += span;
  }
  const last = line.slice(-1);
  return part.length > 0 ? part : [...last, ...last];
}
