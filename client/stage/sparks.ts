import { Container, Sprite, type PointData, type Texture } from "pixi.js";
import { prefersCalm } from "./motion.ts";
import { TURN } from "./paint.ts";

export interface SparkKind {
  readonly tint: string;
  readonly size: number;
  /** The fastest that one flies off, in units a second. */
  readonly speed: number;
  readonly seconds: number;
}

interface Spark {
  readonly sprite: Sprite;
  readonly kind: SparkKind;
  readonly velocity: PointData;
  age: number;
}

/** Specks that fly apart and fade. */
export class Sparks {
  readonly view: Container = new Container();
  readonly #texture: Texture;
  readonly #sparks = new Set<Spark>();

  constructor(texture: Texture) {
    this.#texture = texture;
  }

  emit(kind: SparkKind, { x, y }: PointData, count: number): void {
    if (prefersCalm() || document.hidden) return;
    for (let made = 0; made < count; made++) {
      const heading = Math.random() * TURN;
      const speed = kind.speed * (0.4 + 0.6 * Math.random());
      const velocity = { x: Math.cos(heading) * speed, y: Math.sin(heading) * speed };
      const sprite = new Sprite({ texture: this.#texture, tint: kind.tint, x, y });
      sprite.setSize(kind.size);
      this.#sparks.add({ sprite: this.view.addChild(sprite), kind, velocity, age: 0 });
    }
  }

  advance(seconds: number): void {
    for (const spark of this.#sparks) {
      const { sprite, kind, velocity } = spark;
      spark.age += seconds;
      const life = 1 - spark.age / kind.seconds;
      // When time stands still, a spark would hang in the air for good.
      if (life <= 0 || seconds === 0) {
        sprite.destroy();
        this.#sparks.delete(spark);
        continue;
      }
      sprite.x += velocity.x * life * seconds;
      sprite.y += velocity.y * life * seconds;
      sprite.alpha = life;
    }
  }
}
