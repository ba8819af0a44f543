import { distance, range, sum } from "#kit/rules";
import type { PointData } from "pixi.js";
import { JUMPS } from "../../rules/board.ts";
import { middleOf, type Layout } from "./layout.ts";

/** The curve from a hole to where it leads. */
export interface Arc {
  readonly start: PointData;
  readonly control: PointData;
  readonly end: PointData;
}

/** By the square of the hole. */
export type Arcs = ReadonlyMap<number, Arc>;

/** How far an arc may bow to either side, as shares of its length. */
const BOWS = [0.12, 0.19, 0.26, 0.33, 0.4, 0.5, 0.62].flatMap((bow) => [bow, -bow]);

/** Each arc takes the bow that keeps clearest of squares and other arcs. */
export function routeArcs(layout: Layout): Arcs {
  const arcs = new Map<number, Arc>();
  for (const [from, { to }] of JUMPS) {
    const [start, end] = [middleOf(layout, from), middleOf(layout, to)];
    const squares = layout.squares.filter((square) => square !== start && square !== end);
    // An arc that ran under another hole would seem to start there.
    const holes = [...JUMPS.keys()]
      .filter((hole) => hole !== from)
      .map((hole) => middleOf(layout, hole));
    const traffic = [...arcs.values()].flatMap(pointsAlong);
    const clutter = (point: PointData): number =>
      crowding(point, squares, 44) +
      crowding(point, holes, 46) * 3 +
      crowding(point, traffic, 22) / 3 +
      overhang(point, layout);
    const choices = BOWS.map((bow) => bowed(start, end, bow));
    arcs.set(
      from,
      leastBy(choices, (arc) => sum(pointsAlong(arc).map(clutter))),
    );
  }
  return arcs;
}

export function arcFrom(arcs: Arcs, hole: number): Arc {
  const arc = arcs.get(hole);
  if (!arc) throw new RangeError(`No hole on square ${hole}`);
  return arc;
}

export function pointOn({ start, control, end }: Arc, share: number): PointData {
  const [first, middle, last] = [(1 - share) ** 2, 2 * share * (1 - share), share ** 2];
  return {
    x: first * start.x + middle * control.x + last * end.x,
    y: first * start.y + middle * control.y + last * end.y,
  };
}

/** Points a few units apart, from end to end. */
export function pointsAlong(arc: Arc): PointData[] {
  const steps = Math.ceil((distance(arc.start, arc.control) + distance(arc.control, arc.end)) / 7);
  return range(steps + 1).map((step) => pointOn(arc, step / steps));
}

/** How deeply a point intrudes on the space within `reach` of each obstacle. */
export function crowding(point: PointData, obstacles: readonly PointData[], reach: number): number {
  let total = 0;
  for (const obstacle of obstacles) total += Math.max(0, reach - distance(point, obstacle));
  return total;
}

export function leastBy<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items
    .map((item) => ({ item, cost: cost(item) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best)).item;
}

export function bowed(start: PointData, end: PointData, bow: number): Arc {
  const control = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * bow,
    y: (start.y + end.y) / 2 - (end.x - start.x) * bow,
  };
  return { start, control, end };
}

/** A heavy cost for straying to the edge of the screen. */
function overhang({ x, y }: PointData, { size }: Layout): number {
  return 10 * Math.max(0, Math.abs(x) + 30 - size.width / 2, Math.abs(y) + 20 - size.height / 2);
}
