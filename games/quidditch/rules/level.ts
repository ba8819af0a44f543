import { wallsRound, type Point, type Wall } from "#kit/rules";

/** A bludger that goes to and fro at a steady speed, or with both ends alike stays still. */
export interface Patrol {
  readonly from: Point;
  readonly to: Point;
  /** There and back. */
  readonly seconds: number;
}

/** A current of air along a line, from `from` to `to`, that is felt within `radius` of it. */
export interface Wind extends Wall {
  /** In broom-lengths a second, at the middle of the current. */
  readonly speed: number;
}

/**
 * A level, as data, in broom-lengths from the middle of the pitch with `y` growing downwards. Its
 * left half mirrors its right, so that neither start is better.
 */
export interface Level {
  /** From 1. */
  readonly number: number;
  /** The corners of the barrier, in order. */
  readonly pitch: readonly Point[];
  /** Towers, and the walls between them. */
  readonly walls: readonly Wall[];
  /** By seat. */
  readonly starts: readonly Point[];
  /** The snitch starts somewhere on one of these stretches of the line x = 0. */
  readonly snitchStarts: readonly (readonly [top: number, bottom: number])[];
  readonly snitch: "still" | "wanders" | "flees";
  /** In broom-lengths a second, until it tires. */
  readonly snitchSpeed: number;
  readonly patrols: readonly Patrol[];
  /** Where the bludgers that hunt start. */
  readonly hunters: readonly Point[];
  readonly winds: readonly Wind[];
}

const solids = new WeakMap<Level, readonly Wall[]>();

/** All that nothing may pass: the barrier and the walls. */
export function solidsOf(level: Level): readonly Wall[] {
  let walls = solids.get(level);
  if (!walls) solids.set(level, (walls = [...wallsRound(level.pitch), ...level.walls]));
  return walls;
}
