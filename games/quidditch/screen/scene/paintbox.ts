import {
  circle,
  faded,
  fill,
  glow,
  INK,
  ORIGIN,
  Particles,
  radiate,
  stroke,
  WHITE,
  type Brush,
  type Easel,
} from "#kit/screen";
import { Sprite, type Texture } from "pixi.js";
import { starPath } from "./ball-art.ts";
import { GOLD, type Sky } from "./skies.ts";

/** What all the moving things of one level share. */
export class Paintbox {
  readonly particles: Particles = new Particles(220);
  readonly easel: Easel;
  readonly sky: Sky;
  /** These three are white, to be tinted. */
  readonly glow: Texture;
  readonly glint: Texture;
  readonly ring: Texture;
  readonly star: Texture;
  readonly #scale: number;

  constructor(easel: Easel, scale: number, sky: Sky) {
    this.easel = easel;
    this.sky = sky;
    this.#scale = scale;
    this.glow = this.bake(100, (brush) => glow(brush, ORIGIN, 50, WHITE));
    this.glint = this.bake(100, (brush) => {
      glow(brush, ORIGIN, 28, WHITE, 0.7);
      fill(brush, starPath(4, 50, 10), WHITE);
    });
    this.ring = this.bake(400, (brush) => {
      const alphas = [0, 0, 0, 0, 0, 0, 0, 0, 0.04, 0.14, 0.3, 1, 0];
      radiate(
        brush,
        ORIGIN,
        200,
        alphas.map((alpha) => faded(WHITE, alpha)),
      );
    });
    this.star = this.bake(60, (brush) => {
      stroke(brush, starPath(5, 24, 11), INK, 7);
      fill(brush, starPath(5, 24, 11), GOLD);
      fill(brush, circle(ORIGIN, 6), WHITE);
    });
  }

  bake(side: number, paint: (brush: Brush) => void): Texture {
    return this.easel.bakeFigure(side, this.#scale, paint);
  }

  /** The shadow of something in the air, about `size` across. */
  makeShadow(size: number): Sprite {
    const position = { x: this.sky.shadow.x * 0.6, y: this.sky.shadow.y * 0.9 };
    return new Sprite({ texture: this.glow, tint: INK, alpha: 0.5, scale: size, position });
  }
}
