import { INK, prefersCalm, stepFrom } from "#kit/screen";
import { Container, Sprite } from "pixi.js";
import type { BrandId } from "../../rules/brands.ts";
import type { Driven } from "../../rules/driving.ts";
import type { Paintbox } from "./paintbox.ts";
import { PAINT_BRAND, paintBeam, paintDriver, paintHalo, paintRobot } from "./mower-art.ts";

export type Ground = "mown" | "long" | "mud";

export interface Livery {
  colour: string;
  /** A mower with none is driven by a robot. */
  helmet: string | undefined;
  isMine: boolean;
}

const ROUGHNESS: Record<Ground, number> = { mown: 0.4, long: 1, mud: 1.4 };

export class Mower {
  readonly view: Container = new Container();
  /** What it casts on the grass, which goes under every mower. */
  readonly underlay: Container = new Container();
  readonly #paintbox: Paintbox;
  readonly #size: number;
  readonly #chassis: Sprite;
  readonly #driver: Sprite;
  readonly #halo: Sprite;
  /** Starts anywhere, so that mowers do not bounce in step. */
  #time = Math.random() * 10;
  #jolt = 0;

  constructor(
    paintbox: Paintbox,
    brand: BrandId,
    { colour, helmet, isMine }: Livery,
    size: number,
  ) {
    this.#paintbox = paintbox;
    this.#size = size;
    this.#chassis = new Sprite(paintbox.bake(164, (brush) => PAINT_BRAND[brand](brush, colour)));
    this.#driver = new Sprite(
      paintbox.bake(100, (brush) => (helmet ? paintDriver(brush, helmet) : paintRobot(brush))),
    );
    this.#halo = new Sprite({ texture: paintbox.bake(284, paintHalo), visible: isMine });
    const shadow = new Sprite({
      texture: paintbox.glow,
      tint: INK,
      alpha: 0.6,
      scale: { x: 2, y: 1.6 },
    });
    if (paintbox.season.isDark) {
      this.underlay.addChild(new Sprite({ texture: paintbox.bake(340, paintBeam), x: 2.2 }));
    }
    this.underlay.addChild(shadow, this.#halo);
    this.view.addChild(this.#chassis, this.#driver);
  }

  draw(craft: Driven, ground: Ground, isOnGrid: boolean, seconds: number): void {
    const { x, y, vx, vy, hx, hy } = craft;
    const heading = Math.atan2(hy, hx);
    const pace = Math.min(1, Math.hypot(vx, vy) / 4);
    const slide = Math.tanh((hx * vy - hy * vx) / 2);
    this.#time += seconds;
    this.#jolt = Math.max(0, this.#jolt - seconds * 3);
    const sway = prefersCalm() ? 0 : this.#time;
    const roughness = 0.15 + pace * ROUGHNESS[ground] + 2.5 * this.#jolt;
    const hop = roughness * Math.abs(Math.sin(sway * 11));

    this.underlay.position.set(x, y);
    this.underlay.rotation = heading;
    this.view.position.set(x, y - 0.06 * hop);
    this.view.rotation = heading + 0.035 * roughness * Math.sin(sway * 17);
    this.view.scale.set(this.#size * (1 + 0.05 * hop));
    this.#driver.position.set(-0.04 * pace + 0.02 * hop, 0.1 * slide);
    this.#halo.alpha = isOnGrid ? 1 : 0.75;
    this.#halo.scale.set(isOnGrid ? 1.05 + 0.08 * Math.sin(sway * 6) : 1);

    const { particles, clipping, splash, smoke } = this.#paintbox;
    if (Math.random() < seconds * 4) particles.emit(smoke, stepFrom(craft, heading, -0.75));
    if (ground === "mown" || Math.random() > seconds * 36 * pace) return;
    if (ground === "mud") particles.emit(splash, stepFrom(craft, heading, -0.4), 2);
    else particles.emit(clipping, stepFrom(craft, heading + 2, 0.5), 2);
  }

  bump(): void {
    this.#jolt = 1;
  }
}
