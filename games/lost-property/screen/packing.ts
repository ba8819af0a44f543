/** How to share out a room. All lengths are in em. */
import { range } from "#kit/rules";
import type { Size } from "#kit/screen";

export interface Cell extends Size {
  columns: number;
}

/** Of all the grids with a cell for each, the one that is rated best. */
export function bestCell(count: number, room: Size, rate: (cell: Size) => number): Cell {
  const cells = range(Math.max(1, count)).map((at): Cell => {
    const columns = at + 1;
    const rows = Math.max(1, Math.ceil(count / columns));
    return { columns, width: room.width / columns, height: room.height / rows };
  });
  return cells.reduce((best, cell) => (rate(cell) >= rate(best) ? cell : best));
}

export const em = (length: number): string => `${Math.floor(length * 100) / 100}em`;
