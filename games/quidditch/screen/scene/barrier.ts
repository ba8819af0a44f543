import {
  between,
  distance,
  gapTo,
  shareAlong,
  wallsRound,
  type Point,
  type Wall,
} from "#kit/rules";
import { faded, fill, glow, ORIGIN, prefersCalm, stepFrom, stroke, TURN, WHITE } from "#kit/screen";
import { Container, Sprite } from "pixi.js";
import type { Paintbox } from "./paintbox.ts";
import { polygon, stationsOn } from "./outline.ts";

const RIPPLE = { seconds: 0.7, reach: 3.6, every: 0.18 };
const SHIMMER = "#9ff3ff";

interface Touch extends Point {
  age: number;
}

/** A chain of cells along the pitch's edge, unseen until a ripple runs through them. */
export class Barrier {
  readonly view: Container = new Container();
  readonly #sides: Wall[];
  readonly #cells: Sprite[];
  readonly #reach: number;
  #touches: Touch[] = [];

  constructor(paintbox: Paintbox, pitch: readonly Point[], seekerRadius: number) {
    const texture = paintbox.bake(130, (brush) => {
      const cell = polygon(
        [0, 1, 2, 3, 4, 5].map((corner) => stepFrom(ORIGIN, (corner * TURN) / 6, 28)),
      );
      glow(brush, ORIGIN, 65, SHIMMER, 0.7);
      fill(brush, cell, faded(SHIMMER, 0.4));
      stroke(brush, cell, WHITE, 5);
    });
    this.#sides = wallsRound(pitch);
    this.#reach = seekerRadius + 0.06;
    this.#cells = stationsOn(pitch, 0.48).map(({ x, y, outwards }) =>
      this.view.addChild(new Sprite({ texture, x, y, rotation: outwards, visible: false })),
    );
  }

  draw(seekers: readonly Point[], seconds: number): void {
    for (const touch of this.#touches) touch.age += seconds;
    this.#touches = this.#touches.filter(({ age }) => age < RIPPLE.seconds);
    for (const seeker of seekers) this.#feel(seeker);
    this.view.visible = this.#touches.length > 0;
    if (!this.view.visible) return;

    const isCalm = prefersCalm();
    for (const cell of this.#cells) {
      let light = 0;
      for (const touch of this.#touches) {
        const share = touch.age / RIPPLE.seconds;
        const fromCrest = Math.abs(distance(cell, touch) - (isCalm ? 0 : share * RIPPLE.reach));
        light = Math.max(light, (1 - share * share) * (1 - fromCrest / 1.2));
      }
      cell.visible = light > 0;
      cell.alpha = light;
      cell.scale.set(0.6 + 0.7 * light);
    }
  }

  #feel(seeker: Point): void {
    for (const side of this.#sides) {
      if (gapTo(side, seeker) > this.#reach) continue;
      const spot = between(side.from, side.to, shareAlong(side.from, side.to, seeker));
      const isFresh = this.#touches.some(
        (touch) => touch.age < RIPPLE.every && distance(touch, spot) < 1,
      );
      if (!isFresh) this.#touches.push({ ...spot, age: 0 });
    }
  }
}
