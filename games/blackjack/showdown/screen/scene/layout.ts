import { range } from "#kit/rules";
import type { Size } from "pixi.js";
import { measure, type Box, type Felt } from "../../../screen/scene/layout.ts";

/** The dealer at the top, a line of commentary, and a grid of boxes in the order of the standings. */
export interface Layout extends Felt {
  readonly caption: Box;
  /** The leader's first. */
  readonly boxes: readonly Box[];
}

/** A box's width, in heights: the shape that suits a name over a hand, and the tallest allowed. */
const SHAPE = { best: 2.1, tallest: 1.25 } as const;

export function layOut(host: Size, seats: number): Layout {
  const { screen, isCramped } = measure(host);
  const { width, height } = screen;
  const unit = Math.min(height * (seats > 6 ? 1 : 1.3), width * 1.05) / 100;
  const railWidth = unit * 2.4;
  const dealer = { x: 0, y: unit * 9.8, width: width * 0.42, height: unit * 16.5 };
  const caption = { x: 0, y: unit * 22.4, width: width * 0.94, height: unit * 6.6 };
  const top = unit * 26.4;
  const depth = height - top - railWidth * 1.1;
  const floor = { x: 0, y: top + depth / 2, width: width - unit * 1.6, height: depth };
  const corner = (side: number, across: number, down: number): Box => ({
    x: side * (width / 2 - unit * 13),
    y: unit * 9,
    width: across * unit,
    height: down * unit,
  });
  return {
    screen,
    isCramped,
    rail: { reach: width * 0.56, depth: height - railWidth * 0.2, fullness: 12, width: railWidth },
    dealer,
    rack: corner(-1, 20, 9),
    shoe: corner(1, 8, 11),
    discards: { ...corner(-1, 8, 11), x: -width / 2 - unit * 12 },
    plate: { width: unit * 20, height: unit * 8.5 },
    widestCard: unit * 15,
    hasBoldCards: true,
    caption,
    boxes: shareFloor(floor, seats),
  };
}

function shareFloor(floor: Box, seats: number): Box[] {
  const heightWith = (columns: number): number =>
    Math.min(floor.width / columns / SHAPE.best, floor.height / Math.ceil(seats / columns));
  const columns = range(seats)
    .map((count) => count + 1)
    .reduce((best, count) => (heightWith(count) > heightWith(best) ? count : best));
  const rows = Math.ceil(seats / columns);
  const width = Math.min(floor.width / columns, (floor.height / rows) * SHAPE.best * 1.4);
  const height = Math.min(floor.height / rows, width / SHAPE.tallest);
  const gap = Math.min(width / SHAPE.best, height) * 0.06;
  return range(seats).map((slot) => {
    const row = Math.floor(slot / columns);
    const inRow = Math.min(columns, seats - row * columns);
    return {
      x: ((slot % columns) - (inRow - 1) / 2) * width,
      y: floor.y + (row - (rows - 1) / 2) * height,
      width: Math.round(width - gap),
      height: Math.round(height - gap),
    };
  });
}
