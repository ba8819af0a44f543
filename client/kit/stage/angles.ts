/** Geometry for drawing. The rules cannot have it, as engines differ in their trigonometry. */
import type { Point } from "../../../shared/kit/live/geometry.ts";

export function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function stepFrom({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

export function shifted({ x, y }: Point, by: Point, times = 1): Point {
  return { x: x + by.x * times, y: y + by.y * times };
}
