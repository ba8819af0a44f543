import { itemAt } from "../../../shared/lists.ts";

type Stop = readonly [seconds: number, x: number, y: number];

/** Where something is and when, in order of time. The same place twice in a row is a rest. */
export type Path = readonly Stop[];

const GLANCE_SECONDS = 0.05;

export function startOf(path: Path): number {
  return itemAt(path, 0)[0];
}

export function endOf(path: Path): number {
  return itemAt(path, path.length - 1)[0];
}

/** On a smooth curve through the stops. Before the first and after the last, it stands there. */
export function placeOn(path: Path, t: number): [x: number, y: number] {
  const next = path.findIndex(([seconds]) => seconds > t);
  if (next <= 0) {
    const [, x, y] = itemAt(path, next === 0 ? 0 : path.length - 1);
    return [x, y];
  }
  const [from, to] = [itemAt(path, next - 1), itemAt(path, next)];
  const span = to[0] - from[0];
  const share = (t - from[0]) / span;
  const along = (axis: 1 | 2): number => {
    const eased = from[axis] + (to[axis] - from[axis]) * share * share * (3 - 2 * share);
    const swing = speedAt(path, next - 1, axis) * (1 - share) - speedAt(path, next, axis) * share;
    return eased + swing * span * share * (1 - share);
  };
  return [along(1), along(2)];
}

/** In radians, clockwise from the right. At either end it is that of the nearest movement. */
export function headingOn(path: Path, t: number): number {
  const moment = Math.max(startOf(path), Math.min(t, endOf(path) - GLANCE_SECONDS));
  const [[x, y], [nextX, nextY]] = [placeOn(path, moment), placeOn(path, moment + GLANCE_SECONDS)];
  return Math.atan2(nextY - y, nextX - x);
}

function speedAt(path: Path, at: number, axis: 1 | 2): number {
  const [before, here, after] = [path[at - 1], itemAt(path, at), path[at + 1]];
  if (!before || !after) return 0;
  const isResting = [before, after].some(([, x, y]) => x === here[1] && y === here[2]);
  return isResting ? 0 : (after[axis] - before[axis]) / (after[0] - before[0]);
}
