import type { Point } from "#kit/rules";
import type { Area, Chance } from "#kit/screen";
import type { Size } from "pixi.js";

/** How much of the stands must show on the tighter side, in broom-lengths. */
const MARGIN = { phone: 1.5, desk: 2.7 };

export interface Camera {
  /** CSS pixels to a broom-length. */
  readonly scale: number;
  /** The spot in the middle of the screen. */
  readonly middle: Point;
  /** What the screen covers, in broom-lengths. */
  readonly span: Size;
}

/** The pitch, and as much of the stands as must show. */
export function areaOf(pitch: readonly Point[], screen: Size): Area {
  const [xs, ys] = [pitch.map(({ x }) => x), pitch.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const margin = Math.min(screen.width, screen.height) < 500 ? MARGIN.phone : MARGIN.desk;
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  return { x: left - margin, y: top - margin, width, height };
}

export function frame(pitch: readonly Point[], screen: Size): Camera {
  const { x, y, width, height } = areaOf(pitch, screen);
  const scale = Math.min(screen.width / width, screen.height / height);
  return {
    scale,
    middle: { x: x + width / 2, y: y + height / 2 },
    span: { width: screen.width / scale, height: screen.height / scale },
  };
}

/** Anywhere on the screen. */
export function spotIn({ middle, span }: Camera, chance: Chance): Point {
  return {
    x: middle.x + (chance() - 0.5) * span.width,
    y: middle.y + (chance() - 0.5) * span.height,
  };
}
