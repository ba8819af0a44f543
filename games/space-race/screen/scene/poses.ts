import { itemAt } from "#kit/rules";
import { mix } from "#kit/screen";
import type { PointData } from "pixi.js";
import { middleOf, type Layout } from "./layout.ts";

export interface Pose extends PointData {
  readonly rotation: number;
  readonly size: number;
}

const ABREAST = 3;

/** A rocket that has a square to itself. */
export function alone(layout: Layout, square: number): Pose {
  const { x, y } = middleOf(layout, square);
  return { x, y: y - 2, rotation: 0, size: 1 };
}

/** Where a seat's rocket parks, given everyone's square. Sharers fan out in up to two ranks. */
export function berth(layout: Layout, squares: readonly number[], seat: number): Pose {
  const square = itemAt(squares, seat);
  const crowd = squares.filter((other) => other === square).length;
  const place = squares.slice(0, seat).filter((other) => other === square).length;
  const middle = alone(layout, square);
  if (crowd === 1) return middle;

  const hasTwoRanks = crowd > ABREAST;
  const inBackRank = hasTwoRanks ? Math.ceil(crowd / 2) : crowd;
  const isInFront = place >= inBackRank;
  const aside = isInFront ? place - (inBackRank + crowd - 1) / 2 : place - (inBackRank - 1) / 2;
  const rankY = isInFront ? 6 : -36;
  return {
    x: middle.x + aside * (crowd === 2 ? 44 : 35),
    y: middle.y + (hasTwoRanks ? rankY : -4) + Math.abs(aside) * 5,
    rotation: aside * 0.24,
    size: hasTwoRanks ? 0.68 : 0.8,
  };
}

export function between(from: Pose, to: Pose, share: number): Pose {
  return {
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    rotation: mix(from.rotation, to.rotation, share),
    size: mix(from.size, to.size, share),
  };
}
