import { TICKS_PER_SECOND } from "#kit/rules";
import {
  circle,
  faded,
  fill,
  glow,
  INK,
  ORIGIN,
  radiate,
  roundedBox,
  shareOf,
  stroke,
  WHITE,
  type Brush,
  type Easel,
  type Frame,
} from "#kit/screen";
import { Container, Sprite, type Size } from "pixi.js";
import type { MowerView } from "../../rules/schema.ts";

const LAMP_XS = [-54, 0, 54];

/** Negative once the race is on. */
export function secondsToGo({ view, lead }: Frame<MowerView>): number {
  return (view.goTick - view.tick - lead) / TICKS_PER_SECOND;
}

/** One more red lamp in each of the last three seconds. */
export function lampsLit(seconds: number): number {
  return Math.min(LAMP_XS.length, Math.max(0, LAMP_XS.length + 1 - Math.ceil(seconds)));
}

/** The gantry of start lights. It works in CSS pixels. */
export class StartLights {
  readonly view: Container = new Container();
  readonly #reds: Sprite[];
  readonly #greens: Sprite[];

  constructor(easel: Easel, screen: Size, zoom: number) {
    const lamps = (colour: string): Sprite[] => {
      const texture = easel.bake({ width: 90, height: 90 }, zoom, (brush) =>
        paintLamp(brush, colour),
      );
      return LAMP_XS.map((x) => new Sprite({ texture, x }));
    };
    this.#reds = lamps("#ff3b30");
    this.#greens = lamps("#2ee86b");
    const housing = new Sprite(easel.bake({ width: 190, height: 80 }, zoom, paintHousing));
    this.view.addChild(housing, ...this.#reds, ...this.#greens);
    this.view.scale.set(zoom);
    this.view.x = screen.width / 2;
  }

  draw(seconds: number, y: number): void {
    this.view.y = y;
    this.view.visible = seconds > -1.2;
    this.view.alpha = shareOf(seconds, -1.2, -0.7);
    this.#reds.forEach((lamp, at) => (lamp.visible = seconds > 0 && at < lampsLit(seconds)));
    for (const lamp of this.#greens) lamp.visible = seconds <= 0;
  }
}

function paintHousing(brush: Brush): void {
  const box = roundedBox(ORIGIN, 178, 66, 24);
  stroke(brush, box, WHITE, 5);
  fill(brush, box, INK);
  for (const x of LAMP_XS) {
    stroke(brush, circle({ x, y: 0 }, 22), "#55517a", 4);
    radiate(brush, { x, y: 0 }, 21, ["#353155", "#1f1c3a"]);
  }
}

function paintLamp(brush: Brush, colour: string): void {
  glow(brush, ORIGIN, 45, colour);
  fill(brush, circle(ORIGIN, 20), colour);
  glow(brush, { x: -4, y: -5 }, 16, WHITE, 0.7);
  stroke(brush, circle(ORIGIN, 20), faded(WHITE, 0.5), 1.5);
}
