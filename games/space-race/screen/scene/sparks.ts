import { Particles, type ParticleKind } from "#kit/screen";
import type { PointData, Texture } from "pixi.js";
import { GOLD } from "./palette.ts";

const KINDS = {
  ember: { tint: "#ffb347", sizes: [22, 14], speed: 100, seconds: 0.5 },
  smoke: { tint: "#b5b1cf", sizes: [30, 50], speed: 110, seconds: 0.9 },
  arrival: { tint: GOLD, sizes: [26, 16], speed: 420, seconds: 0.7 },
  finish: { tint: GOLD, sizes: [26, 16], speed: 780, seconds: 1.2 },
} satisfies Record<string, Omit<ParticleKind, "texture">>;

/** All that flies off a rocket, each a glowing speck in its own colour. */
export class Sparks extends Particles {
  readonly #speck: Texture;

  constructor(speck: Texture) {
    super(140);
    this.#speck = speck;
  }

  scatter(kind: keyof typeof KINDS, at: PointData, count: number, tint = KINDS[kind].tint): void {
    this.emit({ ...KINDS[kind], texture: this.#speck, tint }, at, count);
  }
}
