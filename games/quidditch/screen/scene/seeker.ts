import { mix, prefersCalm, stepFrom, Trail, TURN, type ParticleKind } from "#kit/screen";
import { Container, Sprite } from "pixi.js";
import type { SeekerView } from "../../rules/schema.ts";
import type { TeamColours } from "../teams.ts";
import type { Condition } from "./conditions.ts";
import { Gauge } from "./gauge.ts";
import type { Paintbox } from "./paintbox.ts";
import { paintBroom, paintCloak, paintFlare, paintHalo, paintRider } from "./seeker-art.ts";

export class Seeker {
  readonly view: Container = new Container();
  readonly trail: Trail;
  readonly #body = new Container();
  readonly #rider = new Container();
  readonly #cloak: Sprite;
  readonly #flare: Sprite;
  readonly #halo: Sprite;
  readonly #shadow: Sprite;
  readonly #stars: Sprite[];
  readonly #gauge: Gauge;
  readonly #paintbox: Paintbox;
  readonly #ember: ParticleKind;
  #heading: number | undefined;
  #bank = 0;
  #thrust = 0;
  #time = 0;

  constructor(paintbox: Paintbox, team: TeamColours, isMine: boolean) {
    this.#paintbox = paintbox;
    this.trail = new Trail(paintbox.easel, team, 0.75);
    this.#ember = {
      texture: paintbox.glint,
      tint: team.trim,
      sizes: [0.6, 0.1],
      speed: 3,
      seconds: 0.5,
    };
    this.#cloak = new Sprite(paintbox.bake(170, (brush) => paintCloak(brush, team)));
    this.#flare = new Sprite({
      texture: paintbox.bake(310, (brush) => paintFlare(brush, team)),
      x: -0.85,
    });
    this.#halo = new Sprite({
      texture: paintbox.bake(250, (brush) => paintHalo(brush, team)),
      visible: isMine,
    });
    this.#shadow = paintbox.makeShadow(1);
    this.#shadow.scale.set(2.3, 1.2);
    this.#stars = [0, 1, 2].map(() => new Sprite(paintbox.star));
    this.#gauge = new Gauge(team.trim);
    this.#rider.addChild(
      this.#cloak,
      new Sprite(paintbox.bake(150, (brush) => paintRider(brush, team))),
    );
    this.#body.addChild(this.#flare, new Sprite(paintbox.bake(250, paintBroom)), this.#rider);
    this.#body.scale.set(1.04);
    this.view.addChild(this.#shadow, this.#halo, this.#body, this.#gauge.view, ...this.#stars);
  }

  draw(craft: SeekerView, condition: Condition, seconds: number): void {
    const { isBoosting, isDazed, isImmune, isWaiting } = condition;
    const pace = Math.min(1, Math.hypot(craft.vx, craft.vy) / 5);
    this.#time += seconds;
    const sway = prefersCalm() ? 0 : this.#time;
    const heading = this.#steer(craft, condition, seconds);
    this.#thrust = mix(this.#thrust, isBoosting ? 1 : 0, 1 - Math.exp(-seconds * 22));

    this.view.position.set(craft.x, craft.y);
    this.#body.rotation = heading + (isDazed ? 0.6 * Math.sin(sway * 15) : 0);
    this.#body.y = 0.04 * (1 - pace) * Math.sin(sway * 3);
    this.#body.alpha = isImmune && !isDazed ? 0.68 + 0.3 * Math.sin(this.#time * 17) : 1;
    this.#shadow.rotation = heading;
    this.#rider.y = this.#bank * 0.15;
    this.#rider.scale.y = 1 - 0.28 * Math.abs(this.#bank);
    this.#cloak.rotation = -this.#bank * 0.4 + (0.03 + 0.07 * pace) * Math.sin(sway * 19);
    this.#cloak.scale.set(
      0.85 + 0.22 * pace + 0.05 * pace * Math.sin(sway * 27),
      1.08 - 0.25 * this.#thrust,
    );
    this.#flare.visible = this.#thrust > 0.05;
    this.#flare.scale.set(this.#thrust * (1.15 + 0.15 * Math.sin(sway * 47)), this.#thrust);
    this.#halo.rotation = sway * 0.8;
    this.#halo.alpha = isWaiting ? 1 : 0.5;
    this.#halo.scale.set(isWaiting ? 1.15 + 0.08 * Math.sin(sway * 5) : 0.95);
    this.#gauge.draw(condition.charge, seconds);
    this.#stars.forEach((star, index) => {
      const angle = sway * 6 + (index * TURN) / 3;
      star.visible = isDazed;
      star.position.set(0.75 * Math.cos(angle), 0.4 * Math.sin(angle) - 0.2);
    });

    const tail = stepFrom(craft, heading, -0.6);
    this.trail.follow(tail, pace * (1 + this.#thrust), seconds);
    if (isBoosting && Math.random() < seconds * 50)
      this.#paintbox.particles.emit(this.#ember, tail);
  }

  /** Turns towards the direction of flight, and leans into the turn. */
  #steer({ x, vx, vy }: SeekerView, { isWaiting, isDazed }: Condition, seconds: number): number {
    const inwards = x < 0 ? 0 : TURN / 2;
    const isSteering = !isDazed && Math.hypot(vx, vy) > 0.3;
    const before = isWaiting
      ? inwards
      : (this.#heading ?? (isSteering ? Math.atan2(vy, vx) : inwards));
    const wanted = isSteering ? Math.atan2(vy, vx) - before : 0;
    const turn = Math.atan2(Math.sin(wanted), Math.cos(wanted));
    this.#bank = mix(this.#bank, Math.tanh(turn * 4), 1 - Math.exp(-seconds * 12));
    this.#heading = before + turn * (1 - Math.exp(-seconds * 18));
    return this.#heading;
  }
}
