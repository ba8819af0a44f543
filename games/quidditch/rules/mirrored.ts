import type { Point, Wall } from "#kit/rules";
import type { Level, Patrol, Wind } from "./level.ts";

type Pair = readonly [x: number, y: number];

/** The left half of a level. What lies on the line x = 0 is not doubled. */
export interface Half extends Pick<Level, "snitchStarts" | "snitch" | "snitchSpeed"> {
  /** From the top down. */
  readonly pitch: readonly Pair[];
  readonly start: Pair;
  readonly towers?: readonly (readonly [x: number, y: number, radius: number])[];
  /** Each runs through its points in turn. */
  readonly walls?: readonly (readonly Pair[])[];
  readonly stillBludgers?: readonly Pair[];
  readonly patrols?: readonly (readonly [from: Pair, to: Pair, seconds: number])[];
  readonly hunters?: readonly Pair[];
  readonly winds?: readonly (readonly [from: Pair, to: Pair, radius: number, speed: number])[];
}

const WALL_RADIUS = 0.35;

export function mirrored(half: Half, number: number): Level {
  const { towers = [], walls = [], stillBludgers = [], patrols = [], winds = [] } = half;
  const { snitchStarts, snitch, snitchSpeed, hunters = [] } = half;
  const left = half.pitch.map(point);
  const right = left.filter(({ x }) => x !== 0).map(flip);
  return {
    number,
    pitch: [...left, ...right.toReversed()],
    walls: bothSides<Wall>([
      ...walls.flatMap((run) =>
        run.slice(1).map((to, at) => ({ ...line(run[at] ?? to, to), radius: WALL_RADIUS })),
      ),
      ...towers.map(([x, y, radius]) => ({ ...line([x, y], [x, y]), radius })),
    ]),
    starts: withTwin(half.start),
    snitchStarts,
    snitch,
    snitchSpeed,
    patrols: bothSides<Patrol>([
      ...stillBludgers.map((at) => ({ ...line(at, at), seconds: 1 })),
      ...patrols.map(([from, to, seconds]) => ({ ...line(from, to), seconds })),
    ]),
    hunters: hunters.flatMap(withTwin),
    winds: bothSides<Wind>(
      winds.map(([from, to, radius, speed]) => ({ ...line(from, to), radius, speed })),
    ),
  };
}

function point([x, y]: Pair): Point {
  return { x, y };
}

function line(from: Pair, to: Pair): { from: Point; to: Point } {
  return { from: point(from), to: point(to) };
}

/** `0 - x`, since `-x` would make a -0, which a stored record does not keep. */
function flip({ x, y }: Point): Point {
  return { x: 0 - x, y };
}

function withTwin(pair: Pair): Point[] {
  return pair[0] === 0 ? [point(pair)] : [point(pair), flip(point(pair))];
}

function bothSides<Line extends { from: Point; to: Point }>(lines: readonly Line[]): Line[] {
  return lines.flatMap((it) =>
    it.from.x === 0 && it.to.x === 0 ? [it] : [it, { ...it, from: flip(it.from), to: flip(it.to) }],
  );
}
