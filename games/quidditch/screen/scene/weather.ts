import { between, distance, type Point } from "#kit/rules";
import {
  angleOf,
  blend,
  faded,
  fill,
  hump,
  INK,
  prefersCalm,
  shareOf,
  stepFrom,
  stroke,
  TURN,
  WHITE,
} from "#kit/screen";
import { Container, Sprite, Texture } from "pixi.js";
import type { Level, Wind } from "../../rules/level.ts";
import { spotIn, type Camera } from "./camera.ts";
import type { Paintbox } from "./paintbox.ts";
import { hullOf } from "./outline.ts";
import { teamAt, turretsRound } from "./stands-art.ts";

const PENNANT = new Path2D("M0-20Q40-30 62-12 84-2 110 0 80 14 56 12 30 10 0 20z");
const GUST = new Path2D("M-95 4Q-40-12 10 0T88 0M68-15 90 0 68 15");
/** One slow swell of light, seconds apart, is far from a strobe. */
const LIGHTNING = { every: 7.5, seconds: 0.9, alpha: 0.17 };
const FALLS = {
  storm: { count: 90, seconds: 0.45, drift: { x: -1.6, y: 5 } },
  aurora: { count: 50, seconds: 4, drift: { x: 1.4, y: 2.4 } },
};

type Motion = (time: number) => void;

/** Pennants, currents, rain and snow. Each is a function of the time alone. */
export class Weather {
  /** Under the players, and over them. */
  readonly low: Container = new Container();
  readonly high: Container = new Container();
  readonly #motions: Motion[] = [];
  #time = 0;

  constructor(paintbox: Paintbox, level: Level, camera: Camera) {
    const { weather } = paintbox.sky;
    const gust = paintbox.bake(200, (brush) => {
      const fade = blend(brush.createLinearGradient(-95, 0, 95, 0), [faded(WHITE, 0), "#d6f3ff"]);
      stroke(brush, GUST, fade, 7);
    });
    this.#raisePennants(paintbox, turretsRound(hullOf(level.pitch)), weather === "storm" ? 16 : 6);
    for (const wind of level.winds) this.#blow(gust, wind);
    if (weather === "storm" || weather === "aurora") this.#fall(paintbox, camera, weather);
    if (weather === "storm") this.#flash(camera);
  }

  /** For a player who wants calm the currents stand still, as arrows, since they are rules. */
  advance(seconds: number): void {
    this.high.visible = !prefersCalm();
    if (this.high.visible) this.#time += seconds;
    for (const move of this.#motions) move(this.#time);
  }

  #raisePennants(paintbox: Paintbox, poles: readonly Point[], flutter: number): void {
    const texture = paintbox.bake(230, (brush) => {
      stroke(brush, PENNANT, INK, 8);
      fill(brush, PENNANT, WHITE);
    });
    poles.forEach((pole, index) => {
      const pennant = this.low.addChild(
        new Sprite({ texture, position: pole, tint: teamAt(pole).trim }),
      );
      this.#motions.push((time) => {
        pennant.rotation = -0.5 + 0.16 * Math.sin(time * flutter + index * 2);
        pennant.scale.x = 1 + 0.1 * Math.sin(time * flutter * 1.7 + index);
      });
    });
  }

  #blow(texture: Texture, { from, to, radius, speed }: Wind): void {
    const length = distance(from, to);
    const rotation = angleOf(from, to);
    const count = Math.ceil(length * radius * 0.9);
    for (let index = 0; index < count; index++) {
      const streak = this.low.addChild(new Sprite({ texture, rotation }));
      // Steps of the golden ratio spread the streaks across the current without clumps.
      const aside = (((index * 0.618) % 1) * 2 - 1) * 0.8;
      this.#motions.push((time) => {
        const share = (index / count + (time * speed * (1.6 - Math.abs(aside) * 0.6)) / length) % 1;
        streak.position.copyFrom(
          stepFrom(between(from, to, share), rotation + TURN / 4, aside * radius),
        );
        streak.alpha = Math.min(1, hump(share) * 2) * (0.7 - Math.abs(aside) * 0.4);
      });
    }
  }

  #fall(paintbox: Paintbox, camera: Camera, weather: keyof typeof FALLS): void {
    const { count, seconds, drift } = FALLS[weather];
    const scale = weather === "storm" ? { x: 1.5, y: 0.09 } : 0.25;
    for (let index = 0; index < count; index++) {
      const drop = this.high.addChild(
        new Sprite({ texture: paintbox.glow, scale, rotation: Math.atan2(drift.y, drift.x) }),
      );
      let [spot, before] = [camera.middle, Infinity];
      this.#motions.push((time) => {
        const share = (time / seconds + index / count) % 1;
        if (share < before) spot = spotIn(camera, Math.random);
        before = share;
        drop.position.set(spot.x + drift.x * (share - 0.5), spot.y + drift.y * (share - 0.5));
        drop.alpha = hump(share) * 0.8;
      });
    }
  }

  #flash({ middle, span }: Camera): void {
    const sheet = this.high.addChild(
      new Sprite({ texture: Texture.WHITE, tint: "#cfd9ff", anchor: 0.5, position: middle }),
    );
    sheet.setSize(span.width + 2, span.height + 2);
    this.#motions.push((time) => {
      const share = shareOf(
        time % LIGHTNING.every,
        LIGHTNING.every - LIGHTNING.seconds,
        LIGHTNING.every,
      );
      sheet.visible = share > 0;
      sheet.alpha = LIGHTNING.alpha * hump(Math.sqrt(share));
    });
  }
}
