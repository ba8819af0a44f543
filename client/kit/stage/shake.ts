import type { PointData } from "pixi.js";
import { prefersCalm } from "./motion.ts";

/** In CSS pixels. A backdrop must reach this far beyond the screen. */
export const WIDEST_SHAKE = 10;
const SECONDS = 0.4;

/** A jolt of the whole picture, which dies away. */
export class Shake {
  #strength = 0;
  #time = 0;

  /** `strength` is from 0 to 1. Jolts do not add up. */
  jolt(strength: number): void {
    if (!prefersCalm()) this.#strength = Math.max(this.#strength, strength);
  }

  /** Gives the offset to draw at. */
  advance(seconds: number): PointData {
    this.#time += seconds;
    this.#strength = Math.max(0, this.#strength - seconds / SECONDS);
    const reach = WIDEST_SHAKE * this.#strength ** 2;
    return { x: reach * Math.sin(this.#time * 71), y: reach * Math.cos(this.#time * 53) };
  }
}
