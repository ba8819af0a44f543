/** The lawn is a bit for each cell, set once it is cut, row by row and 32 to a number. */
import type { Point } from "#kit/rules";
import { GARDEN } from "./circuit.ts";

const CELL = 0.5;
const CELLS_IN_A_WORD = 32;

export const LAWN = { columns: GARDEN.width / CELL, rows: GARDEN.height / CELL, cell: CELL };

export function growLawn(): number[] {
  return Array.from({ length: (LAWN.columns * LAWN.rows) / CELLS_IN_A_WORD }, () => 0);
}

export function isCut(lawn: readonly number[], column: number, row: number): boolean {
  if (!isOnLawn(column, row)) return false;
  const cell = row * LAWN.columns + column;
  return ((lawn[Math.floor(cell / CELLS_IN_A_WORD)] ?? 0) & bitOf(cell)) !== 0;
}

export function isCutAt(lawn: readonly number[], x: number, y: number): boolean {
  return isCut(lawn, Math.floor(x / CELL), Math.floor(y / CELL));
}

/** Cuts every cell whose middle is under the blade. */
export function mow(lawn: number[], { x, y }: Point, blade: number): void {
  for (let row = Math.round((y - blade) / CELL); (row + 0.5) * CELL <= y + blade; row++) {
    const down = (row + 0.5) * CELL - y;
    for (let column = Math.round((x - blade) / CELL); column * CELL <= x + blade; column++) {
      const across = (column + 0.5) * CELL - x;
      if (across * across + down * down > blade * blade || !isOnLawn(column, row)) continue;
      const cell = row * LAWN.columns + column;
      const word = Math.floor(cell / CELLS_IN_A_WORD);
      lawn[word] = ((lawn[word] ?? 0) | bitOf(cell)) >>> 0;
    }
  }
}

function bitOf(cell: number): number {
  return 1 << (cell % CELLS_IN_A_WORD);
}

function isOnLawn(column: number, row: number): boolean {
  return column >= 0 && column < LAWN.columns && row >= 0 && row < LAWN.rows;
}
