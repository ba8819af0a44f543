import { itemAt, type Point } from "#kit/rules";
import {
  badgeLook,
  circle,
  faded,
  fill,
  INK,
  ORIGIN,
  roundedBox,
  stroke,
  WHITE,
  type Brush,
  type Easel,
  type SeatLook,
} from "#kit/screen";
import { Container, Sprite, type Size } from "pixi.js";
import { GARDEN, type Circuit } from "../../rules/circuit.ts";
import { MIDDLE } from "./camera.ts";
import { GOLD } from "./seasons.ts";

/** CSS pixels to the mower-length. */
const SCALE = 1.9;
const MARGIN = 8;
const SIZE = { width: GARDEN.width + 2, height: GARDEN.height + 2 };

/** The whole course and everybody on it, in the top right corner: a thumb may be in a lower one. */
export class SmallMap {
  readonly view: Container = new Container();
  readonly #dots: Sprite[];

  constructor(easel: Easel, circuit: Circuit, seats: readonly SeatLook[], screen: Size) {
    const texture = easel.bake(SIZE, SCALE, (brush) => paintMap(brush, circuit));
    this.#dots = seats.map((seat) => {
      const dot = easel.bake({ width: 8, height: 8 }, SCALE, (brush) => paintDot(brush, seat));
      return new Sprite({ texture: dot, zIndex: seat.isMine ? 1 : 0 });
    });
    this.view.addChild(new Sprite({ texture, position: MIDDLE }), ...this.#dots);
    this.view.sortChildren();
    this.view.scale.set(SCALE);
    this.view.position.set(screen.width - MARGIN - GARDEN.width * SCALE, MARGIN);
  }

  /** It fades while the followed mower, at `mine` on the screen, is under it. */
  draw(crafts: readonly Point[], mine: Point): void {
    this.#dots.forEach((dot, seat) => dot.position.copyFrom(itemAt(crafts, seat)));
    const isInTheWay = mine.x > this.view.x - 20 && mine.y < SIZE.height * SCALE + 24;
    this.view.alpha = isInTheWay ? 0.35 : 1;
  }
}

function paintMap(brush: Brush, { line, gates }: Circuit): void {
  fill(brush, roundedBox(ORIGIN, SIZE.width, SIZE.height, 5), faded(INK, 0.72));
  brush.translate(-MIDDLE.x, -MIDDLE.y);
  const course = new Path2D(`M${line.map(({ x, y }) => `${x} ${y}`).join(" ")}z`);
  stroke(brush, course, faded(WHITE, 0.5), 2.2);
  for (const { left, right } of gates.slice(-1)) {
    stroke(brush, new Path2D(`M${left.x} ${left.y} ${right.x} ${right.y}`), GOLD, 1);
  }
}

function paintDot(brush: Brush, { badge, isMine }: SeatLook): void {
  if (isMine) fill(brush, circle(ORIGIN, 3.4), WHITE);
  fill(brush, circle(ORIGIN, isMine ? 2.6 : 2.2), INK);
  fill(brush, circle(ORIGIN, isMine ? 2.1 : 1.6), badgeLook(badge).colour);
}
