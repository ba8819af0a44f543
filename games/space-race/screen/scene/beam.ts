import { Container, Sprite, type Texture } from "pixi.js";
import { pointsAlong, type Arc } from "./arcs.ts";

/** Lights up the arc that is in use, with a string of glows. */
export class Beam {
  readonly view: Container = new Container();
  readonly #glow: Texture;
  #arc: Arc | undefined;

  constructor(glow: Texture) {
    this.#glow = glow;
  }

  light(arc: Arc, tint: string, brightness: number): void {
    this.view.alpha = brightness;
    if (arc === this.#arc) return;
    this.douse();
    this.#arc = arc;
    for (const position of pointsAlong(arc)) {
      const bead = new Sprite({ texture: this.#glow, position, tint, blendMode: "add" });
      bead.setSize(26);
      this.view.addChild(bead);
    }
  }

  douse(): void {
    this.#arc = undefined;
    for (const bead of this.view.removeChildren()) bead.destroy();
  }
}
