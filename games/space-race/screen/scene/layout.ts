import { itemAt, range } from "#kit/rules";
import type { PointData, Size } from "pixi.js";
import { FINISH } from "../../rules/board.ts";

/** Everything is drawn in board units, from the middle. Squares are at least this far apart. */
const PITCH = 100;
/** How much further apart they may be along the roomier axis. */
const MOST_STRETCH = 1.5;
/** Room round the track for bends, banners and fanned-out rockets, in squares. */
const MARGIN = { across: 0.4, down: 0.45 } as const;

export interface Layout {
  /** CSS pixels to a board unit. */
  readonly scale: number;
  /** The whole screen, in board units. */
  readonly size: Size;
  /** The middle of each square. */
  readonly squares: readonly PointData[];
}

/** The track winds from the bottom left, to and fro, up to the top. */
export function layOut(screen: Size): Layout {
  const columns = screen.width > screen.height ? 8 : 7;
  const rows = (FINISH + 1) / columns;
  const across = screen.width / (columns + MARGIN.across);
  const down = screen.height / (rows + MARGIN.down);
  const scale = Math.min(across, down) / PITCH;
  const pitchX = Math.min(across / scale, PITCH * MOST_STRETCH);
  const pitchY = Math.min(down / scale, PITCH * MOST_STRETCH);

  const squares = range(FINISH + 1).map((square) => {
    const row = Math.floor(square / columns);
    const direction = row % 2 === 0 ? 1 : -1;
    const along = (square % columns) / (columns - 1);
    // A gentle wave, so that the rows read as one road and not as a grid.
    const sway = Math.sin(along * Math.PI * 2) * 7;
    return {
      x: direction * (along - 0.5) * (columns - 1) * pitchX,
      y: ((rows - 1) / 2 - row) * pitchY + sway,
    };
  });
  return { scale, size: { width: screen.width / scale, height: screen.height / scale }, squares };
}

export function middleOf(layout: Layout, square: number): PointData {
  return itemAt(layout.squares, square);
}

/** The rotation that turns something drawn pointing up towards a target. */
export function heading(from: PointData, to: PointData): number {
  return Math.atan2(to.x - from.x, from.y - to.y);
}
