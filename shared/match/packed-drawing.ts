/**
 * A drawing as text, with a space between strokes. Each is its colour and its width, and then its
 * coordinates, in base 32: one digit for the first two, and two for each of the rest.
 */
import type { Stroke } from "../kit/works.ts";

const BASE = 32;

export function packDrawing(strokes: readonly Stroke[]): string {
  const pack = ({ colour, width, points }: Stroke): string =>
    colour.toString(BASE) +
    width.toString(BASE) +
    points.map((it) => it.toString(BASE).padStart(2, "0")).join("");
  return strokes.map(pack).join(" ");
}

export function unpackDrawing(packed: string): Stroke[] {
  const read = (digits: string): number => parseInt(digits, BASE);
  return (packed.match(/\w+/g) ?? []).map((stroke) => ({
    colour: read(stroke.charAt(0)),
    width: read(stroke.charAt(1)),
    points: (stroke.slice(2).match(/../g) ?? []).map(read),
  }));
}
