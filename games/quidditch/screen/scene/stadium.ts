import { between, itemAt } from "#kit/rules";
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
import type { QuidditchView } from "../../rules/schema.ts";
import { TEAM_COLOURS } from "../teams.ts";
import { bakeBackdrop } from "./backdrop.ts";
import { Barrier } from "./barrier.ts";
import { Bludgers } from "./bludgers.ts";
import { burstOfGo, burstOfGold, burstOfHit, burstOfPuff } from "./bursts.ts";
import { frame } from "./camera.ts";
import { conditionOf } from "./conditions.ts";
import { Kit } from "./kit.ts";
import { Seeker } from "./seeker.ts";
import { skyOf } from "./skies.ts";
import { Snitch } from "./snitch.ts";
import { Weather } from "./weather.ts";

/** One level at one screen size. */
export class Stadium implements Venue<QuidditchView, QuidditchEvent> {
  readonly view: Container = new Container();
  readonly #world = new Container();
  readonly #shake = new Shake();
  readonly #options: QuidditchOptions;
  readonly #seats: readonly SeatLook[];
  readonly #kit: Kit;
  readonly #weather: Weather;
  readonly #barrier: Barrier;
  readonly #bludgers: Bludgers;
  readonly #snitch: Snitch;
  readonly #seekers: Seeker[];
  readonly #markers: Marker[];

  constructor(
    easel: Easel,
    screen: Size,
    seats: readonly SeatLook[],
    level: Level,
    options: QuidditchOptions,
  ) {
    const camera = frame(level.pitch, screen);
    const { scale, middle } = camera;
    const kit = new Kit(easel, scale, skyOf(level.number));
    const zoom = mix(0.8, 1.25, shareOf(scale, 14, 40));
    this.#options = options;
    this.#seats = seats;
    this.#kit = kit;
    this.#weather = new Weather(kit, level, camera);
    this.#barrier = new Barrier(kit, level.pitch, options.tuning.seekerRadius);
    this.#bludgers = new Bludgers(kit, level, options.tuning.bludgerRadius);
    this.#snitch = new Snitch(kit);
    this.#seekers = seats.map(
      ({ isMine }, seat) => new Seeker(kit, itemAt(TEAM_COLOURS, seat), isMine),
    );
    this.#markers = seats.map((look, seat) => {
      // Each name keeps to its own half, as the starts may be side by side.
      const left = itemAt(level.starts, seat).x < 0 ? 0 : screen.width / 2;
      return new Marker(easel, look, { left, width: screen.width / 2 }, zoom);
    });

    this.#world.scale.set(scale);
    this.#world.position.set(
      screen.width / 2 - middle.x * scale,
      screen.height / 2 - middle.y * scale,
    );
    this.#world.addChild(
      bakeBackdrop(easel, level, camera),
      this.#weather.low,
      ...this.#seekers.map(({ trail }) => trail.view),
      this.#barrier.view,
      this.#snitch.shine,
      kit.particles.view,
      this.#bludgers.view,
      ...this.#seekers.map(({ view }) => view),
      this.#snitch.view,
      this.#weather.high,
    );
    this.view.addChild(this.#world, ...this.#markers.map(({ view }) => view));
  }

  draw({ view, lead, seconds }: Frame<QuidditchView>): void {
    const { tuning } = this.#options;
    const { snitch, bludgers } = foresee(view, this.#options, lead);
    const isTired = view.tick - view.goTick >= tuning.tiredAfterTicks;
    const { x, y, scale } = this.#world;
    this.#seekers.forEach((seeker, seat) => {
      const craft = itemAt(view.crafts, seat);
      const tip = { x: x + craft.x * scale.x, y: y + (craft.y - 0.8) * scale.y };
      seeker.draw(craft, conditionOf(view, seat, tuning), seconds);
      itemAt(this.#markers, seat).place(tip, view.phase === "countdown");
    });
    this.#snitch.draw(view.phase === "flying" ? snitch : undefined, isTired, seconds);
    this.#bludgers.draw(bludgers, view, seconds);
    this.#barrier.draw(view.crafts, seconds);
    this.#weather.advance(seconds);
    this.#kit.particles.advance(seconds);
    this.view.position.copyFrom(this.#shake.advance(seconds));
  }

  react(event: QuidditchEvent, { crafts, snitch }: QuidditchView): void {
    const kit = this.#kit;
    if (event.kind === "hit") {
      burstOfHit(kit, itemAt(crafts, event.seat));
      this.#shake.jolt(itemAt(this.#seats, event.seat).isMine ? 1 : 0.65);
    } else if (event.kind === "bump") {
      burstOfPuff(kit, between(itemAt(crafts, 0), itemAt(crafts, 1), 0.5));
      this.#shake.jolt(0.4);
    } else if (event.kind === "catch") {
      burstOfGold(kit, snitch ?? itemAt(crafts, event.seat), itemAt(TEAM_COLOURS, event.seat).main);
    } else if (snitch && event.kind !== "level") {
      (event.kind === "go" ? burstOfGo : burstOfPuff)(kit, snitch);
    }
  }
}
