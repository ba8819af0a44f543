import { prefersCalm, shareOf, WHITE } from "#kit/screen";
import { Container, Sprite, type Texture } from "pixi.js";
import type { Paintbox } from "../../../screen/scene/paintbox.ts";
import type { PrizeKind, TurfView } from "../../rules/schema.ts";
import { PAINT_PRIZE } from "./art.ts";

const DROP = { seconds: 0.3, height: 4 };

interface Shown {
  readonly view: Container;
  readonly figure: Sprite;
  age: number;
}

/** The gnomes and petrol cans, which drop from the sky and then bob. */
export class Prizes {
  readonly view: Container = new Container();
  readonly #paintbox: Paintbox;
  readonly #textures: Record<PrizeKind, Texture>;
  readonly #shown = new Map<string, Shown>();

  constructor(paintbox: Paintbox) {
    this.#paintbox = paintbox;
    this.#textures = {
      gnome: paintbox.bake(200, PAINT_PRIZE.gnome),
      petrol: paintbox.bake(200, PAINT_PRIZE.petrol),
    };
  }

  draw(prizes: TurfView["prizes"], seconds: number): void {
    const present = new Map(prizes.map((it) => [`${it.kind} ${it.x} ${it.y}`, it]));
    for (const [key, { view }] of this.#shown) {
      if (present.has(key)) continue;
      view.destroy({ children: true });
      this.#shown.delete(key);
    }
    for (const [key, prize] of present) {
      // No time passes in a replay that is being scrubbed, and there it must not hang in the air.
      const shown = this.#shown.get(key) ?? this.#add(prize, seconds > 0 ? 0 : DROP.seconds);
      this.#shown.set(key, shown);
      shown.age += seconds;
      const fall = DROP.height * shareOf(shown.age, DROP.seconds, 0);
      shown.figure.y = prefersCalm() ? 0 : -fall - 0.25 * Math.abs(Math.sin(shown.age * 4));
    }
  }

  #add({ kind, x, y }: TurfView["prizes"][number], age: number): Shown {
    const figure = new Sprite({ texture: this.#textures[kind], scale: 1.2 });
    const light = new Sprite({ texture: this.#paintbox.glow, tint: WHITE, scale: 4 });
    const view = this.view.addChild(new Container({ x, y, children: [light, figure] }));
    return { view, figure, age };
  }
}
