import { INK } from "#kit/screen";
import { Container, Sprite, Texture } from "pixi.js";

const WIDTH = 1.1;
const LINGER_SECONDS = 0.4;

/** The bar under a seeker that fills as the boost recharges, then swells and goes. */
export class Gauge {
  readonly view: Container = new Container({ y: 1 });
  readonly #bar: Sprite;
  #sinceFull = LINGER_SECONDS;

  constructor(tint: string) {
    const well = new Sprite({ texture: Texture.WHITE, tint: INK, anchor: 0.5, alpha: 0.8 });
    well.setSize(WIDTH + 0.12, 0.26);
    this.#bar = new Sprite({ texture: Texture.WHITE, tint, x: -WIDTH / 2, y: -0.07 });
    this.view.addChild(well, this.#bar);
  }

  draw(charge: number, seconds: number): void {
    this.#sinceFull = charge < 1 ? 0 : this.#sinceFull + seconds;
    const gone = Math.min(1, this.#sinceFull / LINGER_SECONDS);
    this.view.alpha = 1 - gone;
    this.view.scale.set(1 + gone * 0.6);
    this.#bar.setSize(WIDTH * charge, 0.14);
  }
}
