import { distance, type Point } from "#kit/rules";
import { angleOf, prefersCalm, Smoothing, type ParticleKind } from "#kit/screen";
import { Container, Sprite } from "pixi.js";
import type { Level } from "../../rules/level.ts";
import type { ChaseView } from "../../rules/schema.ts";
import { paintBludger, paintGlare, paintHunter } from "./ball-art.ts";
import type { Paintbox } from "./paintbox.ts";

const MENACE = "#ff2e4d";

interface Bludger {
  readonly view: Container;
  readonly ball: Sprite;
  readonly glare: Sprite;
  readonly smoothing: Smoothing;
}

/** The patrols, and then the hunters. */
export class Bludgers {
  readonly view: Container = new Container();
  readonly #bludgers: Bludger[];
  readonly #patrolCount: number;
  readonly #paintbox: Paintbox;
  readonly #fumes: ParticleKind;

  constructor(paintbox: Paintbox, { patrols, hunters }: Level, radius: number) {
    // The art's ball has a radius of 100, so that the iron is as big as the rules say.
    const [iron, fiery, eyes] = [paintBludger, paintHunter, paintGlare].map((paint) =>
      paintbox.bake(310 * radius, (brush) => {
        brush.scale(radius, radius);
        paint(brush);
      }),
    );
    this.#paintbox = paintbox;
    this.#patrolCount = patrols.length;
    this.#fumes = {
      texture: paintbox.glow,
      tint: MENACE,
      sizes: [1.1, 0.2],
      speed: 0.8,
      seconds: 0.6,
    };
    this.#bludgers = [...patrols, ...hunters].map((_, index) => {
      const isHunter = index >= patrols.length;
      const view = this.view.addChild(new Container());
      const heat = new Sprite({ texture: paintbox.glow, tint: MENACE, alpha: isHunter ? 1 : 0.85 });
      const ball = new Sprite({ texture: isHunter ? fiery : iron, rotation: index });
      const glare = new Sprite({ texture: eyes, visible: isHunter });
      heat.setSize(radius * (isHunter ? 6.5 : 4.6));
      view.addChild(paintbox.makeShadow(radius * 3.2), heat, ball, glare);
      return { view, ball, glare, smoothing: new Smoothing(1.5) };
    });
  }

  draw(places: readonly Point[], { hunters, crafts, phase }: ChaseView, seconds: number): void {
    this.#bludgers.forEach(({ view, ball, glare, smoothing }, index) => {
      const place = places[index];
      const hunter = hunters[index - this.#patrolCount];
      view.visible = place !== undefined;
      if (!place) return;
      if (!prefersCalm()) ball.rotation += seconds * (hunter ? 7 : 2);
      const isHunting = hunter !== undefined && phase === "flying";
      view.position.copyFrom(
        isHunting ? smoothing.follow({ ...hunter, ...place }, seconds) : place,
      );
      if (!hunter) return;
      const [prey = place] = crafts.toSorted(
        (one, other) => distance(one, place) - distance(other, place),
      );
      glare.rotation = angleOf(place, prey);
      if (isHunting && Math.random() < seconds * 24)
        this.#paintbox.particles.emit(this.#fumes, place);
    });
  }
}
