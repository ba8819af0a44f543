import { Container, Sprite, type PointData, type Texture } from "pixi.js";
import { itemAt } from "../../../shared/lists.ts";
import { mix, prefersCalm } from "./motion.ts";
import { TURN } from "./paint.ts";

export interface ParticleKind {
  readonly texture: Texture;
  readonly tint: string;
  /** At birth, and at the end. */
  readonly sizes: readonly [number, number];
  /** The fastest that one flies off, in units a second. */
  readonly speed: number;
  readonly seconds: number;
}

interface Particle {
  readonly sprite: Sprite;
  kind?: ParticleKind;
  heading: number;
  speed: number;
  age: number;
}

/** A fixed stock of specks for a scene that emits in every frame. The oldest is reused first. */
export class Particles {
  readonly view: Container = new Container();
  readonly #stock: Particle[];
  #next = 0;

  constructor(count: number) {
    this.#stock = Array.from({ length: count }, () => ({
      sprite: this.view.addChild(new Sprite({ anchor: 0.5, visible: false })),
      heading: 0,
      speed: 0,
      age: 0,
    }));
  }

  emit(kind: ParticleKind, { x, y }: PointData, count = 1): void {
    if (prefersCalm()) return;
    for (let made = 0; made < count; made++) {
      const particle = itemAt(this.#stock, this.#next);
      this.#next = (this.#next + 1) % this.#stock.length;
      particle.kind = kind;
      particle.heading = Math.random() * TURN;
      particle.speed = kind.speed * mix(0.25, 1, Math.random());
      particle.age = 0;
      particle.sprite.texture = kind.texture;
      particle.sprite.tint = kind.tint;
      particle.sprite.rotation = particle.heading;
      particle.sprite.position.set(x, y);
    }
  }

  advance(seconds: number): void {
    for (const particle of this.#stock) {
      const { sprite, kind, heading, speed } = particle;
      if (!kind) continue;
      particle.age += seconds;
      const life = 1 - particle.age / kind.seconds;
      sprite.visible = life > 0;
      if (life <= 0) {
        particle.kind = undefined;
        continue;
      }
      const step = speed * life * life * seconds;
      sprite.x += Math.cos(heading) * step;
      sprite.y += Math.sin(heading) * step;
      sprite.setSize(mix(kind.sizes[0], kind.sizes[1], 1 - life * life));
      sprite.alpha = Math.min(1, life * 1.6);
    }
  }
}
