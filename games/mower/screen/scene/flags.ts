import {
  angleOf,
  circle,
  faded,
  fill,
  INK,
  ORIGIN,
  prefersCalm,
  stroke,
  WHITE,
  type Brush,
} from "#kit/screen";
import { Container, Sprite } from "pixi.js";
import type { Gate } from "../../rules/circuit.ts";
import type { Paintbox } from "./paintbox.ts";
import { GOLD } from "./seasons.ts";
import { pointsAlong } from "./shapes.ts";

const POLE = new Path2D("M0 0V-92");
const PENNANT = new Path2D("M0-92Q30-90 64-68 30-52 0-46z");

interface Checkpoint {
  readonly flags: Sprite[];
  /** Shown while it is this screen's next. */
  readonly marks: Container;
}

/** A flag at each end of every checkpoint, and a line of golden lights across the next one. */
export class Flags {
  readonly view: Container = new Container();
  readonly underlay: Container = new Container();
  readonly #checkpoints: Checkpoint[];
  #time = 0;

  constructor(paintbox: Paintbox, gates: readonly Gate[]) {
    const flag = paintbox.bake(200, paintFlag);
    const light = paintbox.bake(60, paintLight);
    this.#checkpoints = gates.map(({ left, right }) => {
      const flags = [left, right].map((position) => new Sprite({ texture: flag, position }));
      const marks = this.underlay.addChild(new Container());
      const rotation = angleOf(left, right);
      for (const position of [left, right]) {
        marks.addChild(new Sprite({ texture: paintbox.glow, tint: GOLD, scale: 2.2, position }));
      }
      for (const position of pointsAlong(left, right, 0.6)) {
        marks.addChild(new Sprite({ texture: light, position, rotation }));
      }
      this.view.addChild(...flags);
      return { flags, marks };
    });
  }

  draw(next: readonly number[], seconds: number): void {
    if (!prefersCalm()) this.#time += seconds;
    this.#checkpoints.forEach(({ flags, marks }, gate) => {
      const isNext = next.includes(gate);
      const size = isNext ? 1.4 : 0.95;
      marks.visible = isNext;
      marks.alpha = 0.85 + 0.15 * Math.sin(this.#time * 6);
      for (const flag of flags) {
        flag.tint = isNext ? 0xffe23d : 0xffffff;
        flag.scale.set(size * (1 + 0.12 * Math.sin(this.#time * 7 + flag.x + flag.y)), size);
      }
    });
  }
}

function paintFlag(brush: Brush): void {
  fill(brush, circle(ORIGIN, 14), faded(INK, 0.5));
  stroke(brush, POLE, INK, 13);
  stroke(brush, PENNANT, INK, 9);
  fill(brush, PENNANT, WHITE);
  fill(brush, circle({ x: 21, y: -69 }, 9), "#ff6242");
  stroke(brush, POLE, WHITE, 5);
}

/** Points up, which is the way through a gate that runs from left to right. */
function paintLight(brush: Brush): void {
  const pointer = new Path2D("M-17 13 0-16 17 13z");
  stroke(brush, pointer, faded(INK, 0.6), 9);
  fill(brush, pointer, GOLD);
}
