import type { Point } from "#kit/rules";
import {
  circle,
  fill,
  glow,
  ORIGIN,
  Particles,
  roundedBox,
  stroke,
  WHITE,
  type Brush,
  type Easel,
  type ParticleKind,
} from "#kit/screen";
import type { Texture } from "pixi.js";
import { GOLD, MUD, type Season } from "./seasons.ts";

const STAR = new Path2D("M0-50 12-12 50 0 12 12 0 50-12 12-50 0-12-12z");

/** What all the moving things of one garden share. */
export class Paintbox {
  readonly particles: Particles = new Particles(260);
  readonly season: Season;
  /** White, to be tinted. */
  readonly glow: Texture;
  readonly clipping: ParticleKind;
  readonly splash: ParticleKind;
  readonly smoke: ParticleKind;
  readonly spark: ParticleKind;
  readonly ripple: ParticleKind;
  readonly #confetti: ParticleKind;
  readonly #easel: Easel;
  readonly #scale: number;

  constructor(easel: Easel, scale: number, season: Season) {
    this.#easel = easel;
    this.#scale = scale;
    this.season = season;
    this.glow = this.bake(100, (brush) => glow(brush, ORIGIN, 50, WHITE));
    const strip = this.bake(50, (brush) => fill(brush, roundedBox(ORIGIN, 48, 16, 6), WHITE));
    const drop = this.bake(40, (brush) => fill(brush, circle(ORIGIN, 18), WHITE));
    const star = this.bake(100, (brush) => fill(brush, STAR, WHITE));
    const ring = this.bake(300, (brush) => stroke(brush, circle(ORIGIN, 140), WHITE, 10));
    this.clipping = {
      texture: strip,
      tint: "#dcf79a",
      sizes: [0.38, 0.2],
      speed: 6,
      seconds: 0.55,
    };
    this.splash = { texture: drop, tint: MUD[3], sizes: [0.36, 0.12], speed: 6, seconds: 0.5 };
    this.smoke = { texture: this.glow, tint: "#e8e8f0", sizes: [0.3, 0.9], speed: 1, seconds: 0.5 };
    this.spark = { texture: star, tint: GOLD, sizes: [0.8, 0.2], speed: 9, seconds: 0.45 };
    this.ripple = { texture: ring, tint: GOLD, sizes: [1, 5], speed: 0, seconds: 0.6 };
    this.#confetti = { texture: strip, tint: WHITE, sizes: [0.7, 0.4], speed: 11, seconds: 1.5 };
  }

  bake(side: number, paint: (brush: Brush) => void): Texture {
    return this.#easel.bakeFigure(side, this.#scale, paint);
  }

  celebrate(at: Point, colour: string): void {
    this.particles.emit(this.ripple, at);
    this.particles.emit(this.spark, at, 10);
    for (const tint of [colour, colour, WHITE, GOLD]) {
      this.particles.emit({ ...this.#confetti, tint }, at, 16);
    }
  }
}
