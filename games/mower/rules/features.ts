/** Short ways to write what stands in a garden. */
import type { Wall } from "#kit/rules";
import type { Obstacle } from "./circuit.ts";

type Pair = readonly [x: number, y: number];

export function patch(radius: number, from: Pair, to: Pair = from): Wall {
  return { from: { x: from[0], y: from[1] }, to: { x: to[0], y: to[1] }, radius };
}

export function tree(x: number, y: number, radius = 0.9): Obstacle {
  return { kind: "tree", ...patch(radius, [x, y]) };
}

export function pond(radius: number, from: Pair, to?: Pair): Obstacle {
  return { kind: "pond", ...patch(radius, from, to) };
}

export function bed(radius: number, from: Pair, to?: Pair): Obstacle {
  return { kind: "flower-bed", ...patch(radius, from, to) };
}
