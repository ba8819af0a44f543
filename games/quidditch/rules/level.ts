import { remembered, wallsRound, type Point, type Wall } from "#kit/rules";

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

/** All that nothing may pass: the barrier and the walls. */
export const solidsOf = remembered(({ pitch, walls }: Level): readonly Wall[] => [
  ...wallsRound(pitch),
  ...walls,
]);
