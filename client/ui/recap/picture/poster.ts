import { range } from "../../../../shared/lists.ts";
import type { RecapPerson } from "../../../../shared/party/recap.ts";
import { stack, type Block, type Pen } from "./writing.ts";

export const WIDTH = 1080;
export const MARGIN = 44;
export const INNER = WIDTH - 2 * MARGIN;
export const GAP = 18;

export const COLOURS = {
  night: "#14122e",
  glow: "#4b32b0",
  card: "#ffffff14",
  text: "#f7f3ec",
  soft: "#c9c3ee",
  gold: "#ffd45c",
  ink: "#22093d",
  faded: "#574a78",
  punch: "#a3195b",
};

export interface Poster {
  pen: Pen;
  paintFace(person: RecapPerson, x: number, y: number, size: number): void;
}

/** A block that is stretched to the height of its row. */
export interface Cell {
  height: number;
  paint(x: number, y: number, height: number): void;
}

export function cellWidth(columns: number): number {
  return (INNER - GAP * (columns - 1)) / columns;
}

/** A row that is not full is centred. */
export function grid(cells: readonly Cell[], columns: number): Block {
  const step = cellWidth(columns) + GAP;
  const rows = range(Math.ceil(cells.length / columns)).map((at): Block => {
    const row = cells.slice(at * columns, (at + 1) * columns);
    const height = Math.max(...row.map((cell) => cell.height));
    const indent = (columns - row.length) / 2;
    return {
      height,
      paint: (x, y) =>
        row.forEach((cell, column) => cell.paint(x + (indent + column) * step, y, height)),
    };
  });
  return stack(rows, GAP);
}
