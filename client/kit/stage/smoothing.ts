import type { Body, Point } from "../../../shared/kit/live/geometry.ts";

const FADE_SECONDS = 0.05;

/**
 * Hides the small jumps in a forecast. Easing towards it would trail behind for good, so this
 * keeps only the surprise, the part of each step that the velocity does not explain, and fades that.
 */
export class Smoothing {
  readonly #longestJump: number;
  #drawn: Point | undefined;

  constructor(longestJump: number) {
    this.#longestJump = longestJump;
  }

  follow({ x, y, vx, vy }: Body, seconds: number): Point {
    const before = this.#drawn;
    const dx = before ? before.x + vx * seconds - x : 0;
    const dy = before ? before.y + vy * seconds - y : 0;
    const kept = Math.hypot(dx, dy) > this.#longestJump ? 0 : Math.exp(-seconds / FADE_SECONDS);
    this.#drawn = { x: x + dx * kept, y: y + dy * kept };
    return this.#drawn;
  }

  forget(): void {
    this.#drawn = undefined;
  }
}
