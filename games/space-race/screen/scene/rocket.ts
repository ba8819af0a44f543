import type { Easel, SeatLook } from "#kit/screen";
import { Container, Sprite, type PointData } from "pixi.js";
import type { Pose } from "./poses.ts";
import { NOZZLE, paintFlame, paintHalo, paintRocket } from "./rocket-art.ts";
import type { Sparks } from "./sparks.ts";

const FLAME_LENGTH = { off: 0, idle: 0.45, full: 1.15, sputtering: 0.7 } as const;
type Engine = keyof typeof FLAME_LENGTH;

const EXHAUST_EVERY = 0.02;

export class Rocket {
  readonly view: Container = new Container();
  readonly #body = new Container();
  readonly #hull: Sprite;
  readonly #flame: Sprite;
  readonly #halo: Sprite;
  readonly #sparks: Sparks;
  #engine: Engine = "off";
  #time = 0;
  #lastExhaust = 0;

  constructor(easel: Easel, scale: number, pilot: SeatLook, sparks: Sparks) {
    const box = { width: 160, height: 160 };
    // Twice as sharp as the board, to stay crisp when turned.
    this.#hull = new Sprite(easel.bake(box, scale * 2, (brush) => paintRocket(brush, pilot)));
    this.#halo = new Sprite(easel.bake(box, scale, (brush) => paintHalo(brush, pilot.badge)));
    this.#flame = new Sprite({ texture: easel.bake(box, scale, paintFlame), y: NOZZLE });
    this.#sparks = sparks;
    this.#body.addChild(this.#flame, this.#hull);
    this.view.addChild(this.#halo, this.#body);
  }

  /** `stretch` draws the rocket out along its length, as a hole does. */
  place({ x, y, rotation, size }: Pose, stretch = 1): void {
    this.view.position.set(x, y);
    this.view.scale.set(size);
    this.#body.rotation = rotation;
    this.#body.scale.set(1 / stretch, stretch);
    this.#halo.alpha = 1 / stretch ** 4;
  }

  mark(isMarked: boolean): void {
    this.#halo.visible = isMarked;
    this.view.zIndex = isMarked ? 1 : 0;
  }

  setEngine(engine: Engine): void {
    this.#engine = engine;
    this.#flicker();
  }

  /** A dry rocket goes dull and lists to one side. */
  setDry(isDry: boolean): void {
    this.#hull.tint = isDry ? "#9c99b3" : "#ffffff";
    this.#hull.rotation = isDry ? 0.45 : 0;
  }

  /** The last puff of an empty tank. */
  cough(): void {
    this.#sparks.scatter("smoke", this.#tail(), 10);
  }

  advance(seconds: number): void {
    this.#time += seconds;
    this.#flicker();
    if (this.#time - this.#lastExhaust < EXHAUST_EVERY) return;
    this.#lastExhaust = this.#time;
    if (this.#engine === "full") this.#sparks.scatter("ember", this.#tail(), 1);
    if (this.#isCoughing()) this.#sparks.scatter("smoke", this.#tail(), 1);
  }

  #flicker(): void {
    const length = this.#isCoughing() ? 0 : FLAME_LENGTH[this.#engine];
    this.#flame.visible = length > 0;
    this.#flame.scale.y = length * (1 + 0.16 * Math.sin(this.#time * 41));
  }

  #isCoughing(): boolean {
    return this.#engine === "sputtering" && Math.sin(this.#time * 30) > 0;
  }

  #tail(): PointData {
    return this.#sparks.view.toLocal({ x: 0, y: NOZZLE + 16 }, this.#body);
  }
}
