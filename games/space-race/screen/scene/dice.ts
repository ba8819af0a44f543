import { itemAt } from "#kit/rules";
import {
  blend,
  circle,
  faded,
  fill,
  INK,
  ORIGIN,
  prefersCalm,
  roundedBox,
  shareOf,
  stroke,
  WHITE,
  type Brush,
  type Easel,
} from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import { Container, Sprite, type Texture } from "pixi.js";
import type { Flight } from "../../rules/events.ts";
import { FACES, type Pip } from "../faces.ts";

const SIDE = 78;
/** Neighbours here are neighbours on a real die, whose opposite faces add up to seven. */
const ROLLING_ORDER = [1, 2, 3, 6, 5, 4];
const QUARTER_TURNS = 6;

/** Two dice, on a tray that is edged in the thrower's colour. */
export class Dice {
  readonly view: Container = new Container({ alpha: 0 });
  readonly #tray: Sprite;
  readonly #dice: readonly Die[];

  constructor(easel: Easel, scale: number) {
    const faces = bakeFaces(easel, scale * 2);
    this.#tray = new Sprite(easel.bake({ width: 250, height: 150 }, scale, paintTray));
    this.#dice = [new Die(faces, -1), new Die(faces, 1)];
    this.view.addChild(this.#tray, ...this.#dice.map((die) => die.view));
  }

  tumble(values: Flight["dice"], colour: string, progress: number): void {
    this.view.alpha = shareOf(progress, 0, 0.12);
    this.#tray.tint = colour;
    this.#dice.forEach((die, index) => {
      // They stop one after the other, and early enough to be read before the rocket moves.
      const rolled = prefersCalm() ? 1 : shareOf(progress, 0, 0.66 + index * 0.12);
      die.roll(itemAt(values, index), rolled);
    });
  }
}

/** A cube seen square on: as it rolls, one face narrows while the next one widens. */
class Die {
  readonly view: Container = new Container();
  readonly #leaving = new Sprite({ anchor: { x: 0, y: 0.5 } });
  readonly #coming = new Sprite({ anchor: { x: 1, y: 0.5 }, tint: "#c9c4e6" });
  readonly #faces: readonly Texture[];
  readonly #side: number;

  constructor(faces: readonly Texture[], side: -1 | 1) {
    this.#faces = faces;
    this.#side = side;
    this.view.addChild(this.#coming, this.#leaving);
  }

  roll(value: number, progress: number): void {
    const toGo = 1 - Easing.Quadratic.Out(progress);
    const turns = toGo * QUARTER_TURNS;
    const angle = (turns % 1) * (Math.PI / 2);
    const step = ROLLING_ORDER.indexOf(value) + Math.floor(turns);
    this.#leaving.texture = this.#faceAt(step);
    this.#coming.texture = this.#faceAt(step + 1);
    this.#leaving.scale.x = Math.cos(angle);
    this.#coming.scale.x = Math.sin(angle);
    const edge = ((Math.sin(angle) - Math.cos(angle)) * SIDE) / 2;
    this.#leaving.x = edge - 2;
    this.#coming.x = edge + 2;

    const height = 1 - Easing.Bounce.Out(progress);
    this.view.position.set(this.#side * (50 + toGo * 50), -height * 90);
    this.view.scale.set(1 + height * 0.35);
    this.view.rotation = this.#side * (0.08 + toGo * 4);
  }

  #faceAt(step: number): Texture {
    return itemAt(this.#faces, itemAt(ROLLING_ORDER, step % ROLLING_ORDER.length) - 1);
  }
}

/** From one pip to six. */
export function bakeFaces(easel: Easel, scale: number): Texture[] {
  const box = { width: SIDE + 4, height: SIDE + 4 };
  return FACES.map((pips) => easel.bake(box, scale, (brush) => paintFace(brush, pips)));
}

function paintFace(brush: Brush, pips: readonly Pip[]): void {
  const ivory = brush.createLinearGradient(0, -SIDE / 2, 0, SIDE / 2);
  fill(brush, roundedBox(ORIGIN, SIDE, SIDE, 14), "#aaa3d4");
  fill(
    brush,
    roundedBox({ x: 0, y: -2.5 }, SIDE - 2, SIDE - 6, 13),
    blend(ivory, [WHITE, "#e9e5fa"]),
  );
  for (const { x, y } of pips) fill(brush, circle({ x: x * 20, y: y * 20 - 2 }, 7.5), INK);
}

/** In white, to be tinted. */
function paintTray(brush: Brush): void {
  const tray = roundedBox(ORIGIN, 222, 122, 36);
  stroke(brush, tray, faded(WHITE, 0.2), 18);
  fill(brush, tray, faded("#1c1a3c", 0.92));
  stroke(brush, tray, WHITE, 4);
}
