/** A smooth line along a stroke's few points: the same ends, and a quadratic curve at each corner. */
import { between, distance, type Point } from "./points.ts";

/** How far inside a corner its curve may pass. More, and a box would lose its corners. */
const ROUNDING = 4;
/** A turn of under 50° or so is more often part of a quick curve, of which a phone reports little. */
const GENTLE_TURN = 0.85;
const GENTLE_ROUNDING = 10;
const STEPS_ROUND_A_CORNER = [0, 0.25, 0.5, 0.75, 1];

type Bend = [from: Point, corner: Point, to: Point];

/** As the data of an SVG path. */
export function curvedPath(line: readonly Point[]): string {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return "";
  let path = `M${pairOf(first)}`;
  let reached = first;
  for (const [from, corner, to] of bendsOf(line)) {
    if (distance(reached, from) > 0.1) path += `L${pairOf(from)}`;
    path += `Q${pairOf(corner)} ${pairOf(to)}`;
    reached = to;
  }
  // A dot needs some length to be given its round ends.
  return `${path}L${pairOf(last)}h.01`;
}

/** As many short steps. */
export function curvedLine(line: readonly Point[]): Point[] {
  const steps = bendsOf(line).flatMap(([from, corner, to]) =>
    STEPS_ROUND_A_CORNER.map((share) =>
      between(between(from, corner, share), between(corner, to, share), share),
    ),
  );
  return [...line.slice(0, 1), ...steps, ...line.slice(-1)];
}

export function pairOf({ x, y }: Point): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

function bendsOf(line: readonly Point[]): Bend[] {
  const bends: Bend[] = [];
  line.forEach((corner, at) => {
    const before = line[at - 1] ?? corner;
    const after = line[at + 1] ?? corner;
    const inward = distance(before, corner);
    const outward = distance(corner, after);
    if (inward === 0 || outward === 0) return;
    // From 0 for straight on to 2 for straight back.
    const turn = distance(
      between(corner, before, -1 / inward),
      between(corner, after, 1 / outward),
    );
    const reach = (4 * (turn < GENTLE_TURN ? GENTLE_ROUNDING : ROUNDING)) / turn;
    bends.push([
      between(corner, before, Math.min(0.5, reach / inward)),
      corner,
      between(corner, after, Math.min(0.5, reach / outward)),
    ]);
  });
  return bends;
}
