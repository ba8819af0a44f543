import { Container, Sprite, type PointData, type Texture } from "pixi.js";
import { itemAt } from "../../../shared/lists.ts";
import type { Brush, Easel } from "./easel.ts";
import { blend, faded } from "./paint.ts";

const LINKS = 22;
const LINK_SECONDS = 1 / 32;
/** A step of more than this many of the trail's widths is a leap, and leaves no mark. */
const LEAP = 5;

interface Knot extends PointData {
  width: number;
}

/** A ribbon behind something that moves. It is made of sprites, which batch with all the others. */
export class Trail {
  readonly view: Container = new Container();
  readonly #links: Sprite[];
  readonly #knots: Knot[] = [];
  readonly #width: number;
  #sinceKnot = 0;

  constructor(easel: Easel, colours: { main: string; trim: string }, width: number) {
    const texture: Texture = easel.bake({ width: 4, height: 32 }, 1, (brush) =>
      paintRibbon(brush, colours.main, colours.trim),
    );
    this.#links = Array.from({ length: LINKS }, () => new Sprite({ texture, visible: false }));
    this.#width = width;
    this.view.addChild(...this.#links);
  }

  /** `swell` multiplies the width of what is laid now. */
  follow({ x, y }: PointData, swell: number, seconds: number): void {
    const knots = this.#knots;
    const [head] = knots;
    if (head && Math.hypot(head.x - x, head.y - y) > this.#width * LEAP) knots.length = 0;
    knots[0] = { x, y, width: this.#width * swell };
    this.#sinceKnot += seconds;
    if (this.#sinceKnot >= LINK_SECONDS) {
      this.#sinceKnot %= LINK_SECONDS;
      knots.unshift(itemAt(knots, 0));
      knots.length = Math.min(knots.length, LINKS + 1);
    }
    this.#links.forEach((link, index) => {
      const [from, to] = [knots[index], knots[index + 1]];
      link.visible = to !== undefined;
      if (!from || !to) return;
      const life = 1 - (index + this.#sinceKnot / LINK_SECONDS) / LINKS;
      link.position.set((from.x + to.x) / 2, (from.y + to.y) / 2);
      link.rotation = Math.atan2(to.y - from.y, to.x - from.x);
      link.setSize(Math.hypot(to.x - from.x, to.y - from.y), from.width * (0.25 + 0.75 * life));
      link.alpha = life;
    });
  }
}

function paintRibbon(brush: Brush, main: string, trim: string): void {
  const across = [
    faded(main, 0),
    faded(main, 0.8),
    main,
    trim,
    main,
    faded(main, 0.8),
    faded(main, 0),
  ];
  brush.fillStyle = blend(brush.createLinearGradient(0, -16, 0, 16), across);
  brush.fillRect(-2, -16, 4, 32);
}
