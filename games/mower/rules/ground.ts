import { gapTo, range, remembered, wallsRound, type Point, type Wall } from "#kit/rules";
import { GARDEN, type Grounds } from "./circuit.ts";

/** A mower's radius, its longest move in a tick and half a square's diagonal, with some to spare. */
const WITHIN_REACH = 1.75;

const FENCE = wallsRound([
  { x: 0, y: 0 },
  { x: GARDEN.width, y: 0 },
  { x: GARDEN.width, y: GARDEN.height },
  { x: 0, y: GARDEN.height },
]);

interface Square {
  readonly walls: readonly Wall[];
  readonly mud: readonly Wall[];
}

const squaresOf = remembered(survey);

/** All that a mower here could hit in one move: a few of a circuit's hundred walls. */
export function wallsNear(grounds: Grounds, point: Point): readonly Wall[] {
  return squareAt(grounds, point)?.walls ?? FENCE;
}

export function isMuddy(grounds: Grounds, point: Point): boolean {
  return squareAt(grounds, point)?.mud.some((patch) => gapTo(patch, point) < 0) ?? false;
}

function squareAt(grounds: Grounds, { x, y }: Point): Square | undefined {
  return squaresOf(grounds)[Math.floor(y) * GARDEN.width + Math.floor(x)];
}

function survey({ obstacles, mud }: Grounds): Square[] {
  const walls = [...obstacles, ...FENCE].map(({ from, to, radius }) => ({ from, to, radius }));
  return range(GARDEN.width * GARDEN.height).map((at) => {
    const middle = { x: (at % GARDEN.width) + 0.5, y: Math.floor(at / GARDEN.width) + 0.5 };
    const isNear = (wall: Wall): boolean => gapTo(wall, middle) < WITHIN_REACH;
    return { walls: walls.filter(isNear), mud: mud.filter(isNear) };
  });
}
