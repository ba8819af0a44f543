import { font, write, type Brush } from "#kit/screen";
import type { PointData } from "pixi.js";
import type { Layout } from "../../../screen/scene/layout.ts";

/** A size in board units, raised where a small screen would draw it under so many CSS pixels. */
export function legible({ scale }: Layout, units: number, leastPixels: number): number {
  // A hidden board has next to no size, and must not ask for huge letters.
  return Math.min(units * 1.6, Math.max(units, leastPixels / scale));
}

export function widthOf(brush: Brush, words: string, size: number): number {
  brush.font = font(size);
  return brush.measureText(words).width;
}

/** Words that are too wide shrink by up to a fifth, and only then are squeezed. */
export function writeToFit(
  brush: Brush,
  words: string,
  at: PointData,
  style: { size: number; colour: string; room: number },
): void {
  const fit = Math.min(1, style.room / widthOf(brush, words, style.size));
  write(brush, words, at, { ...style, size: style.size * Math.max(0.8, fit) });
}
