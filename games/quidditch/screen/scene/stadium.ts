import { between, itemAt, type Point } from "#kit/rules";
import {
  Marker,
  mix,
  Shake,
  shareOf,
  type Easel,
  type Frame,
  type SeatLook,
  type Venue,
} from "#kit/screen";
import { Container, type Size } from "pixi.js";
import type { QuidditchEvent } from "../../rules/events.ts";
import { foresee } from "../../rules/foresee.ts";
import type { Level } from "../../rules/level.ts";
import type { QuidditchOptions } from "../../rules/options.ts";
import type { ChaseView } from "../../rules/schema.ts";
import { releaseTickOf } from "../../rules/view.ts";
import { TEAM_COLOURS } from "../teams.ts";
import { bakeBackdrop } from "./backdrop.ts";
import { Barrier } from "./barrier.ts";
import { Bludgers } from "./bludgers.ts";
import { burstOfGo, burstOfGold, burstOfHit, burstOfPuff } from "./bursts.ts";
import { frame } from "./camera.ts";
import { conditionOf } from "./conditions.ts";
import { Paintbox } from "./paintbox.ts";
import { Seeker } from "./seeker.ts";
import { skyOf } from "./skies.ts";
import { Snitch } from "./snitch.ts";
import { Weather } from "./weather.ts";

/** As much of an event as there is to see. A `seat` is a side. */
export type Spectacle =
  | { kind: "hit" | "catch"; seat: number }
  | { kind: Exclude<QuidditchEvent["kind"], "hit" | "catch"> };

/** One level at one screen size. */
export class Stadium implements Venue<ChaseView, Spectacle> {
  readonly view: Container = new Container();
  /** In broom-lengths. */
  readonly world: Container = new Container();
  /** For what a mode lays on the grass, under all that flies. */
  readonly ground: Container = new Container();
  readonly paintbox: Paintbox;
  readonly #shake = new Shake();
  readonly #options: QuidditchOptions;
  readonly #seats: readonly SeatLook[];
  readonly #weather: Weather;
  readonly #barrier: Barrier;
  readonly #bludgers: Bludgers;
  readonly #snitch: Snitch;
  readonly #seekers: Seeker[];
  readonly #markers: Marker[];
  readonly #isAlwaysNamed: boolean;

  /** With a `nameZoom` the seekers' names are that large, and stay on after the countdown. */
  constructor(
    easel: Easel,
    screen: Size,
    seats: readonly SeatLook[],
    level: Level,
    options: QuidditchOptions,
    nameZoom?: number,
  ) {
    const camera = frame(level.pitch, screen);
    const { scale, middle } = camera;
    const paintbox = new Paintbox(easel, scale, skyOf(level.number));
    const zoom = nameZoom ?? mix(0.8, 1.25, shareOf(scale, 14, 40));
    this.#options = options;
    this.#seats = seats;
    this.#isAlwaysNamed = nameZoom !== undefined;
    this.paintbox = paintbox;
    this.#weather = new Weather(paintbox, level, camera);
    this.#barrier = new Barrier(paintbox, level.pitch, options.tuning.seekerRadius);
    this.#bludgers = new Bludgers(paintbox, level, options.tuning.bludgerRadius);
    this.#snitch = new Snitch(paintbox);
    this.#seekers = seats.map(
      ({ isMine }, seat) => new Seeker(paintbox, itemAt(TEAM_COLOURS, seat), isMine),
    );
    this.#markers = seats.map((look, seat) => {
      if (this.#isAlwaysNamed) return new Marker(easel, look, screen, zoom);
      // Each name keeps to its own half, as the starts may be side by side.
      const left = itemAt(level.starts, seat).x < 0 ? 0 : screen.width / 2;
      return new Marker(easel, look, { left, width: screen.width / 2 }, zoom);
    });

    this.world.scale.set(scale);
    this.world.position.set(
      screen.width / 2 - middle.x * scale,
      screen.height / 2 - middle.y * scale,
    );
    this.world.addChild(
      bakeBackdrop(easel, level, camera),
      this.#weather.low,
      this.ground,
      ...this.#seekers.map(({ trail }) => trail.view),
      this.#barrier.view,
      this.#snitch.shine,
      paintbox.particles.view,
      this.#bludgers.view,
      ...this.#seekers.map(({ view }) => view),
      this.#snitch.view,
      this.#weather.high,
    );
    this.view.addChild(this.world, ...this.#markers.map(({ view }) => view));
  }

  draw({ view, lead, seconds }: Frame<ChaseView>): void {
    const { tuning } = this.#options;
    const { snitch, bludgers } = foresee(view, this.#options, lead);
    const isTired = view.tick - releaseTickOf(view) >= tuning.tiredAfterTicks;
    this.#seekers.forEach((seeker, seat) => {
      const craft = itemAt(view.crafts, seat);
      const tip = this.onScreen({ x: craft.x, y: craft.y - 0.8 });
      seeker.draw(craft, conditionOf(view, seat, tuning), seconds);
      itemAt(this.#markers, seat).place(tip, this.#isAlwaysNamed || view.phase === "countdown");
    });
    this.#snitch.draw(view.phase === "flying" ? snitch : undefined, isTired, seconds);
    this.#bludgers.draw(bludgers, view, seconds);
    this.#barrier.draw(view.crafts, seconds);
    this.#weather.advance(seconds);
    this.paintbox.particles.advance(seconds);
    this.view.position.copyFrom(this.#shake.advance(seconds));
  }

  /** In CSS pixels. */
  onScreen(point: Point): Point {
    const { x, y, scale } = this.world;
    return { x: x + point.x * scale.x, y: y + point.y * scale.y };
  }

  react(event: Spectacle, { crafts, snitch }: ChaseView): void {
    const paintbox = this.paintbox;
    if (event.kind === "hit") {
      burstOfHit(paintbox, itemAt(crafts, event.seat));
      this.#shake.jolt(itemAt(this.#seats, event.seat).isMine ? 1 : 0.65);
    } else if (event.kind === "bump") {
      burstOfPuff(paintbox, between(itemAt(crafts, 0), itemAt(crafts, 1), 0.5));
      this.#shake.jolt(0.4);
    } else if (event.kind === "catch") {
      burstOfGold(
        paintbox,
        snitch ?? itemAt(crafts, event.seat),
        itemAt(TEAM_COLOURS, event.seat).main,
      );
    } else if (snitch && event.kind !== "level") {
      (event.kind === "go" ? burstOfGo : burstOfPuff)(paintbox, snitch);
    }
  }
}
