import { itemAt, type Point } from "#kit/rules";
import {
  circle,
  faded,
  fill,
  INK,
  ORIGIN,
  roundedBox,
  WHITE,
  type Brush,
  type Easel,
} from "#kit/screen";
import { Container, Sprite, type Size } from "pixi.js";
import { GARDEN } from "../../rules/circuit.ts";
import { MIDDLE } from "./camera.ts";
import type { Livery } from "./mower.ts";

/** CSS pixels to the mower-length. */
const SCALE = 1.9;
const MARGIN = 8;
const SIZE = { width: GARDEN.width + 2, height: GARDEN.height + 2 };

/** The whole garden and everybody in it, in the top right corner: a thumb may be in a lower one. */
export class SmallMap {
  readonly view: Container = new Container();
  readonly #dots: Sprite[];

  /** `paint` works in the garden's own coordinates, as does whatever is added to the view. */
  constructor(
    easel: Easel,
    mowers: readonly Livery[],
    screen: Size,
    paint: (brush: Brush) => void,
  ) {
    const texture = easel.bake(SIZE, SCALE, (brush) => {
      fill(brush, roundedBox(ORIGIN, SIZE.width, SIZE.height, 5), faded(INK, 0.72));
      brush.translate(-MIDDLE.x, -MIDDLE.y);
      paint(brush);
    });
    this.#dots = mowers.map((mower) => {
      const dot = easel.bake({ width: 8, height: 8 }, SCALE, (brush) => paintDot(brush, mower));
      return new Sprite({ texture: dot, zIndex: mower.isMine ? 1 : 0 });
    });
    this.view.addChild(new Sprite({ texture, position: MIDDLE }), ...this.#dots);
    this.view.sortChildren();
    this.view.scale.set(SCALE);
    this.view.position.set(screen.width - MARGIN - GARDEN.width * SCALE, MARGIN);
  }

  /** It fades while the followed mower, at `mine` on the screen, is under it. */
  draw(crafts: readonly Point[], mine: Point): void {
    this.#dots.forEach((dot, seat) => dot.position.copyFrom(itemAt(crafts, seat)));
    const isInTheWay = mine.x > this.view.x - 20 && mine.y < this.view.y + SIZE.height * SCALE + 16;
    this.view.alpha = isInTheWay ? 0.35 : 1;
  }
}

function paintDot(brush: Brush, { colour, isMine }: Livery): void {
  if (isMine) fill(brush, circle(ORIGIN, 3.4), WHITE);
  fill(brush, circle(ORIGIN, isMine ? 2.6 : 2.2), INK);
  fill(brush, circle(ORIGIN, isMine ? 2.1 : 1.6), colour);
}
