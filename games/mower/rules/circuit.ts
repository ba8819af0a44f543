import type { Point, Wall } from "#kit/rules";

/** Every garden is this big, in mower-lengths, from its top left corner with `y` growing downwards. */
export const GARDEN = { width: 40, height: 32 } as const;

/** Something that blocks. Its kind only says how it looks. */
export interface Obstacle extends Wall {
  readonly kind: "hedge" | "flower-bed" | "pond" | "tree";
}

/** A line across the course, which counts only when it is crossed the right way. */
export interface Gate {
  /** As a driver who is going the right way sees it. */
  readonly left: Point;
  readonly right: Point;
}

/** What is in a garden, as data. A fence runs round its edge. */
export interface Grounds {
  readonly obstacles: readonly Obstacle[];
  /** Patches that slow a mower. They have a wall's shape, but can be driven through. */
  readonly mud: readonly Wall[];
}

/** A garden and the way round it. */
export interface Circuit extends Grounds {
  readonly id: "cottage" | "orchard" | "pond" | "maze";
  /** The middle of the course, as a closed loop from the chequered line. */
  readonly line: readonly Point[];
  /** The checkpoints in order. The last is the chequered line. */
  readonly gates: readonly Gate[];
  /** Five places, the pole first. All face along the start of the line. */
  readonly grid: readonly Point[];
}
