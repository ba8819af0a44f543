import type { PointData } from "pixi.js";
import type { Brush } from "./easel.ts";

export const INK = "#14122e";
export const WHITE = "#ffffff";
export const BLACK = "#000000";
export const TURN = Math.PI * 2;
export const ORIGIN: PointData = { x: 0, y: 0 };

type Paint = string | CanvasGradient;

/** A "#rrggbb" colour made see-through. */
export function faded(colour: string, alpha: number): string {
  const byte = Math.round(alpha * 255);
  return colour + byte.toString(16).padStart(2, "0");
}

/** Spreads colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function circle({ x, y }: PointData, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

export function roundedBox(at: PointData, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  // Not `roundRect`, which came with Chromium 99 and Safari 16.
  const bend = Math.min(radius, width / 2, height / 2);
  const [x, y] = [width / 2 - bend, height / 2 - bend];
  path.arc(at.x + x, at.y + y, bend, 0, TURN / 4);
  path.arc(at.x - x, at.y + y, bend, TURN / 4, TURN / 2);
  path.arc(at.x - x, at.y - y, bend, TURN / 2, TURN * 0.75);
  path.arc(at.x + x, at.y - y, bend, TURN * 0.75, TURN);
  path.closePath();
  return path;
}

export function fill(brush: Brush, path: Path2D, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill(path);
}

export function stroke(brush: Brush, path: Path2D, paint: Paint, width: number): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.stroke(path);
}

/** A disc whose colours run from the middle to the rim. */
export function radiate(brush: Brush, at: PointData, radius: number, colours: string[]): void {
  const gradient = brush.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  fill(brush, circle(at, radius), blend(gradient, colours));
}

export function glow(brush: Brush, at: PointData, radius: number, colour: string, alpha = 1): void {
  const falloff = [1, 0.72, 0.34, 0.1, 0].map((share) => faded(colour, share * alpha));
  radiate(brush, at, radius, falloff);
}

interface Lettering {
  size: number;
  colour: string;
  outline?: string;
  /** Words that are wider than this are squeezed. */
  room?: number;
}

/** Centres on the height of capitals and digits, which `textBaseline` cannot do. */
export function write(brush: Brush, words: string, at: PointData, style: Lettering): void {
  const baseline = at.y + style.size * 0.35;
  brush.font = font(style.size);
  if (style.outline) {
    brush.strokeStyle = style.outline;
    brush.lineWidth = style.size * 0.24;
    brush.strokeText(words, at.x, baseline, style.room);
  }
  brush.fillStyle = style.colour;
  brush.fillText(words, at.x, baseline, style.room);
}

/** Fills an SVG path that was drawn for a 24 × 24 box. */
export function stamp(brush: Brush, icon: string, at: PointData, size: number, paint: Paint): void {
  brush.save();
  brush.translate(at.x - size / 2, at.y - size / 2);
  brush.scale(size / 24, size / 24);
  fill(brush, new Path2D(icon), paint);
  brush.restore();
}

export function font(size: number): string {
  return `600 ${size}px "Fredoka Variable", sans-serif`;
}
