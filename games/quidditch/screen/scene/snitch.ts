import type { Body } from "#kit/rules";
import { prefersCalm, Smoothing, type ParticleKind } from "#kit/screen";
import { Container, Sprite } from "pixi.js";
import { paintAura, paintSnitch, paintWing } from "./ball-art.ts";
import type { Paintbox } from "./paintbox.ts";
import { GOLD } from "./skies.ts";

const BEACON_SECONDS = 1.3;

export class Snitch {
  readonly view: Container = new Container();
  /** Its light, which belongs under the seekers and the bludgers so as not to hide them. */
  readonly shine: Container = new Container();
  readonly #body = new Container({ scale: 1.15 });
  readonly #wings: Sprite[];
  readonly #aura: Sprite;
  readonly #beacon: Sprite;
  readonly #glint: Sprite;
  readonly #smoothing = new Smoothing(1.5);
  readonly #paintbox: Paintbox;
  readonly #dust: ParticleKind;
  #time = 0;

  constructor(paintbox: Paintbox) {
    const wing = paintbox.bake(180, paintWing);
    this.#paintbox = paintbox;
    this.#dust = {
      texture: paintbox.glint,
      tint: GOLD,
      sizes: [0.5, 0.1],
      speed: 1.6,
      seconds: 0.8,
    };
    this.#wings = [-1, 1].map((side) => new Sprite({ texture: wing, x: side * 0.2 }));
    this.#aura = new Sprite(paintbox.bake(340, paintAura));
    this.#beacon = new Sprite({ texture: paintbox.ring, tint: GOLD });
    this.#glint = new Sprite({ texture: paintbox.glint, x: -0.12, y: -0.14 });
    this.#body.addChild(...this.#wings, new Sprite(paintbox.bake(80, paintSnitch)), this.#glint);
    this.shine.addChild(this.#aura, this.#beacon);
    this.view.addChild(this.#body);
  }

  draw(snitch: Body | undefined, isTired: boolean, seconds: number): void {
    this.view.visible = snitch !== undefined;
    this.shine.visible = this.view.visible;
    if (!snitch) return this.#smoothing.forget();
    if (!prefersCalm()) this.#time += seconds * (isTired ? 0.35 : 1);
    const time = this.#time;
    const flap = Math.sin(time * 34);
    const pulse = (time / BEACON_SECONDS + 0.4) % 1;

    this.view.position.copyFrom(this.#smoothing.follow(snitch, seconds));
    this.shine.position.copyFrom(this.view.position);
    this.#body.y = 0.06 * Math.sin(time * 5);
    this.#body.rotation = 0.35 * Math.tanh(snitch.vx / 4);
    this.#wings.forEach((wing, index) => {
      const side = index * 2 - 1;
      wing.scale.set(side * (0.94 + 0.06 * flap), 1);
      wing.rotation = side * (isTired ? 1.05 + 0.18 * flap : 0.12 + 0.4 * flap);
    });
    this.#aura.alpha = isTired ? 0.65 : 0.9 + 0.1 * Math.sin(time * 4);
    this.#beacon.scale.set(0.25 + 0.6 * pulse);
    this.#beacon.alpha = 1 - pulse;
    this.#glint.scale.set(1.3 * Math.max(0, Math.sin(time * 4)) ** 6);
    this.#glint.rotation = time;
    if (Math.random() < seconds * (isTired ? 4 : 18))
      this.#paintbox.particles.emit(this.#dust, this.view);
  }
}
