import { distance, type Point, type Team } from "#kit/rules";
import { angleOf, prefersCalm } from "#kit/screen";
import { Container, Sprite, Texture } from "pixi.js";
import { COLOURS } from "../colours.ts";
import { shadeOf } from "./stripes.ts";

/** A mower that is further than this from its stripe has not driven there. */
const LONGEST_JOIN = 3;
const RADIANS_A_SECOND = 11;

/** The disc that spins under a mower, and the fresh cut that joins it to its painted stripe. */
export class Blade {
  readonly view: Container = new Container();
  readonly #disc: Sprite;
  readonly #join = new Sprite({ texture: Texture.WHITE, anchor: { x: 0, y: 0.5 } });

  constructor(deck: Texture) {
    this.#disc = new Sprite(deck);
    this.view.addChild(this.#join, this.#disc);
  }

  draw(at: Point, tip: Point | undefined, team: Team, radius: number): void {
    this.view.position.set(at.x, at.y);
    this.#disc.scale.set(radius);
    this.#disc.tint = COLOURS[team].bright;
    const length = tip ? distance(at, tip) : 0;
    this.#join.visible = length > 0 && length < LONGEST_JOIN;
    if (!tip || !this.#join.visible) return;
    this.#join.rotation = angleOf(at, tip);
    this.#join.setSize(length, 2 * radius);
    this.#join.tint = shadeOf(team, { x: (at.x - tip.x) / length, y: (at.y - tip.y) / length });
  }

  spin(seconds: number): void {
    if (!prefersCalm()) this.#disc.rotation += seconds * RADIANS_A_SECOND;
  }
}
