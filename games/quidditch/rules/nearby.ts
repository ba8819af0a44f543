import { gapTo, lengthOf, slide, type Body, type Point, type Wall } from "#kit/rules";
import { solidsOf, type Level } from "./level.ts";

/** The snitch's sight, or a body's radius and a short move, and half a square's diagonal, with some to spare. */
const WITHIN_REACH = 3;
/** Three times what a boost makes in a tick. */
const SHORT_MOVE = 0.5;
/** More than any pitch is wide. */
const ROW = 1024;

type Hull = Parameters<typeof slide>[2];

/** By level and square, once something has been there. */
const surveyed = new WeakMap<Level, Map<number, readonly Wall[]>>();

export function slideIn(level: Level, body: Body, by: Point, hull: Hull): void {
  const isShort = lengthOf(by.x, by.y) < SHORT_MOVE;
  slide(body, by, hull, isShort ? solidsNear(level, body) : solidsOf(level));
}

/** All that a body here could see, or meet in a short move: a few of a level's dozens of walls. */
export function solidsNear(level: Level, { x, y }: Point): readonly Wall[] {
  let squares = surveyed.get(level);
  if (!squares) surveyed.set(level, (squares = new Map<number, readonly Wall[]>()));
  const middle = { x: Math.round(x), y: Math.round(y) };
  const square = middle.y * ROW + middle.x;
  let walls = squares.get(square);
  if (!walls) {
    walls = solidsOf(level).filter((wall) => gapTo(wall, middle) < WITHIN_REACH);
    squares.set(square, walls);
  }
  return walls;
}
