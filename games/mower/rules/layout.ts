import { between, directionTo, distance, itemAt, range, type Point } from "#kit/rules";
import type { Circuit, Gate, Obstacle } from "./circuit.ts";

const COURSE_WIDTH = 4.5;
const HEDGE_RADIUS = 0.45;
/** From the middle of the course to the middle of a hedge. No bend can be tighter. */
const VERGE = COURSE_WIDTH / 2 + HEDGE_RADIUS;
const PIECES_IN_A_BEND = 4;
const GRID = { places: 5, gap: 1, stagger: 1 } as const;

/** `open` is for a stretch where something else, such as a pond, closes the course. */
type Border = "hedge" | "flower-bed" | "open";

/** A corner of the course. Its borders go for its bend and for the straight that follows. */
interface Corner extends Point {
  readonly radius?: number;
  readonly left?: Border;
  readonly right?: Border;
}

export interface Plan extends Pick<Circuit, "id" | "obstacles" | "mud"> {
  /** The chequered line, on the straight from the last corner to the first. */
  readonly start: Point;
  readonly corners: readonly Corner[];
}

/** A place on the middle of the course, and the way that the course runs there. */
interface Waypoint {
  readonly at: Point;
  readonly way: Point;
  readonly corner: Corner;
}

/** Rounds the corners, and lays the borders, a gate on each straight and the grid along them. */
export function layOut({ id, start, corners, obstacles, mud }: Plan): Circuit {
  const bends = corners.map((corner, at) =>
    bendAt(corner, corners[at - 1] ?? start, corners[at + 1] ?? start),
  );
  const way = directionTo(start, itemAt(corners, 0));
  const chequered = { at: start, way, corner: itemAt(corners, corners.length - 1) };
  const waypoints = [chequered, ...bends.flat()];
  const checkpoints = bends.slice(1).map((bend, before) => {
    const entry = itemAt(bend, 0);
    const exit = itemAt(itemAt(bends, before), PIECES_IN_A_BEND);
    return { ...entry, at: between(exit.at, entry.at, 0.5) };
  });
  return {
    id,
    line: waypoints.map(({ at }) => rounded(at)).filter(isNewPoint),
    obstacles: [...borderOf(waypoints, "left"), ...borderOf(waypoints, "right"), ...obstacles],
    mud,
    gates: [...checkpoints, chequered].map(gateAt),
    grid: range(GRID.places).map((place) => {
      const back = GRID.gap * (place + 1);
      const at = { x: start.x - way.x * back, y: start.y - way.y * back };
      return beside({ ...chequered, at }, place % 2 === 0 ? -GRID.stagger : GRID.stagger);
    }),
  };
}

function bendAt(corner: Corner, before: Point, after: Point): Waypoint[] {
  const into = directionTo(before, corner);
  const out = directionTo(corner, after);
  const turn = into.x * out.y - into.y * out.x;
  // Above 0 for a bend to the right.
  const radius = (turn > 0 ? 1 : -1) * (corner.radius ?? VERGE);
  const lead = (radius * turn) / (1 + into.x * out.x + into.y * out.y);
  const x = corner.x - into.x * lead - into.y * radius;
  const y = corner.y - into.y * lead + into.x * radius;
  return range(PIECES_IN_A_BEND + 1).map((piece) => {
    const way = directionTo({ x: 0, y: 0 }, between(into, out, piece / PIECES_IN_A_BEND));
    return { at: { x: x + way.y * radius, y: y - way.x * radius }, way, corner };
  });
}

function borderOf(waypoints: readonly Waypoint[], side: "left" | "right"): Obstacle[] {
  const offset = side === "left" ? -VERGE : VERGE;
  return waypoints.flatMap((waypoint, at) => {
    const kind = waypoint.corner[side] ?? "hedge";
    const from = beside(waypoint, offset);
    const to = beside(itemAt(waypoints, (at + 1) % waypoints.length), offset);
    return kind === "open" || distance(from, to) === 0
      ? []
      : [{ kind, from, to, radius: HEDGE_RADIUS }];
  });
}

/** It ends inside the borders, so that nothing can slip past it. */
function gateAt(waypoint: Waypoint): Gate {
  return { left: beside(waypoint, -VERGE), right: beside(waypoint, VERGE) };
}

function beside({ at, way }: Waypoint, toTheRight: number): Point {
  return rounded({ x: at.x - way.y * toTheRight, y: at.y + way.x * toTheRight });
}

/** Every match's record holds its circuits, so their numbers are kept short. */
function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

function isNewPoint(point: Point, at: number, points: readonly Point[]): boolean {
  return at === 0 || distance(point, itemAt(points, at - 1)) > 0;
}
