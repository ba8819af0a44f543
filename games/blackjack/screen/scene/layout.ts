import type { PointData, Size } from "pixi.js";

/** Placed by its middle. */
export interface Box extends PointData, Size {}

/** What stays put during a match, in CSS pixels. `x` runs from the middle, and `y` from the top. */
export interface Felt {
  readonly screen: Size;
  readonly isCramped: boolean;
  /** The middle line of the rail is half a superellipse: the higher `fullness`, the squarer. */
  readonly rail: { reach: number; depth: number; fullness: number; width: number };
  readonly dealer: Box;
  readonly rack: Box;
  readonly shoe: Box;
  readonly discards: Box;
  /** A name plate. Labels and chips are sized by it. */
  readonly plate: Size;
  readonly widestCard: number;
  /** Cards of any size have the big index, to be read from across a room. */
  readonly hasBoldCards?: true;
}

/** The classic table, with its seats along the rail. */
export interface Layout extends Felt {
  /** The house rules: where the headline's baseline dips to, and how the rest follow it. */
  readonly print: {
    y: number;
    radius: number;
    size: number;
    small: number;
    room: number;
    lines: number;
  };
  /** All the rows of seats share this. */
  readonly seating: { width: number; height: number; rows: 1 | 2 };
}

/** A hidden host has no size, and a canvas throws on the negative radii that would follow. */
const SMALLEST_SIDE = 200;

export function measure({ width, height }: Size): Pick<Felt, "screen" | "isCramped"> {
  const screen = { width: Math.max(SMALLEST_SIDE, width), height: Math.max(SMALLEST_SIDE, height) };
  return { screen, isCramped: screen.width < 700 || screen.height < 480 };
}

export function layOut(host: Size, seats: number): Layout {
  const { screen, isCramped } = measure(host);
  return isCramped ? layOutCramped(screen, seats) : layOutRoomy(screen, seats);
}

/** How far down the screen the rail runs at `x`. */
export function railAt({ rail }: Felt, x: number): number {
  const across = Math.min(1, Math.abs(x) / rail.reach);
  return rail.depth * (1 - across ** rail.fullness) ** (1 / rail.fullness);
}

function layOutRoomy(screen: Size, seats: number): Layout {
  const unit = Math.min(screen.width / 1070, screen.height / 840);
  const down = screen.height / 840;
  const reach = Math.min(screen.width / 2 - 24 * unit, 860 * unit);
  const seatingWidth = reach * Math.min(1.82, 1 + seats * 0.2);
  // Names are read from across a room, so a wide seat has a high plate.
  const plateHeight = Math.max(30, 48 * unit, Math.min(66 * unit, (seatingWidth / seats) * 0.3));
  const box = (x: number, y: number, width: number, height: number): Box => ({
    x: x * unit,
    y: y * down,
    width: width * unit,
    height: height * unit,
  });
  return {
    screen,
    isCramped: false,
    rail: { reach, depth: screen.height - 34 * unit, fullness: 3, width: 40 * unit },
    dealer: box(0, 170, 340, 140),
    rack: box(0, 48, 280, 64),
    shoe: box(345, 118, 84, 118),
    discards: box(-345, 118, 84, 118),
    print: {
      y: 328 * down,
      radius: 640 * unit,
      size: 38 * unit,
      small: Math.max(11, 17 * unit),
      room: 480 * unit,
      lines: 4,
    },
    seating: {
      width: seatingWidth,
      height: (seats > 4 ? 214 : 232) * down + plateHeight,
      rows: 1,
    },
    plate: { width: plateHeight * 4.2, height: plateHeight },
    widestCard: 116 * unit,
  };
}

/** The table runs off both sides, and a crowd sits in two rows. */
function layOutCramped(screen: Size, seats: number): Layout {
  const { width, height } = screen;
  const rows = width / seats < 105 ? 2 : 1;
  const unit = Math.min(width / 360, height / 390);
  const dealer = (rows === 2 ? 56 : 80) * unit;
  const corner = (side: number, across: number, down: number): Box => ({
    x: side * (width / 2 - 46 * unit),
    y: 38 * unit,
    width: across * unit,
    height: down * unit,
  });
  const y = dealer + (rows === 2 ? 30 : 40) * unit;
  const lines = rows === 2 ? 1 : 3;
  const small = 11 * unit;
  return {
    screen,
    isCramped: true,
    rail: { reach: width * 0.58, depth: height - 13 * unit, fullness: 5, width: 18 * unit },
    dealer: { x: 0, y: dealer / 2 + 9 * unit, width: width - 220 * unit, height: dealer },
    rack: corner(-1, 72, 34),
    shoe: corner(1, 31, 44),
    discards: { ...corner(-1, 31, 44), x: -width / 2 - 60 * unit },
    print: {
      y,
      radius: width * 2,
      size: (rows === 2 ? 15 : 20) * unit,
      small,
      room: width - 30 * unit,
      lines,
    },
    seating: { width: width - 6, height: height - y - lines * small * 1.4 - 12 * unit, rows },
    plate: { width: 140 * unit, height: (rows === 2 ? 26 : 32) * unit },
    widestCard: 72 * unit,
  };
}
