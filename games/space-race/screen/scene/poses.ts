import { itemAt } from "#kit/rules";
import type { PointData } from "pixi.js";
import { FINISH } from "../../rules/board.ts";
import { heading, middleOf, type Layout } from "./layout.ts";

export interface Pose extends PointData {
  readonly rotation: number;
  readonly size: number;
}

const FLYING_SIZE = 1.1;

/** How sharers park, by how many they are. `ranks` are from the middle of the square, downwards. */
const FANS = [
  { most: 2, ranks: [-4], apart: 44, lean: 1, size: 0.8 },
  { most: 3, ranks: [-4], apart: 35, lean: 1, size: 0.8 },
  { most: 6, ranks: [-36, 6], apart: 35, lean: 1, size: 0.68 },
];
/** So many would be a heap on one square, so they line up across its neighbours. */
const FULL_HOUSE = { ranks: [-56, 8], apart: 48, lean: 0, size: 0.68 };

/** What a fan leaves clear at each side, which a TV may crop. */
const EDGE = 16;

/** A rocket that has a square to itself. */
export function alone(layout: Layout, square: number): Pose {
  const { x, y } = middleOf(layout, square);
  return { x, y: y - 2, rotation: 0, size: 1 };
}

/** Over a square, leaning the way that the track goes on. */
export function aloft(layout: Layout, square: number): Pose {
  const onwards = heading(middleOf(layout, square), middleOf(layout, Math.min(square + 1, FINISH)));
  const rotation = square === FINISH ? 0 : onwards * 0.7;
  return { ...alone(layout, square), rotation, size: FLYING_SIZE };
}

/** Where a seat's rocket parks, given everyone's square. Sharers fan out in ranks. */
export function berth(layout: Layout, squares: readonly number[], seat: number): Pose {
  const square = itemAt(squares, seat);
  const crowd = squares.filter((other) => other === square).length;
  const place = squares.slice(0, seat).filter((other) => other === square).length;
  const middle = alone(layout, square);
  if (crowd === 1) return middle;

  const { ranks, apart, lean, size } = FANS.find(({ most }) => crowd <= most) ?? FULL_HOUSE;
  const abreast = Math.ceil(crowd / ranks.length);
  const rank = Math.floor(place / abreast);
  const aside = (place % abreast) - (Math.min(abreast, crowd - rank * abreast) - 1) / 2;
  const furthest = (layout.size.width - abreast * apart) / 2 - EDGE;
  return {
    x: Math.max(-furthest, Math.min(furthest, middle.x)) + aside * apart,
    y: middle.y + itemAt(ranks, rank) + Math.abs(aside) * lean * 5,
    rotation: aside * lean * 0.24,
    size,
  };
}
