import { itemAt } from "#kit/rules";
import { Shake, type Easel, type SeatLook } from "#kit/screen";
import type { PointData, Size } from "pixi.js";
import { Board } from "../../../screen/scene/board.ts";
import { between } from "../../../screen/scene/between.ts";
import { berth } from "../../../screen/scene/poses.ts";
import { Caption } from "./caption.ts";
import { Shots } from "./shots.ts";
import { Standings } from "./standings.ts";
import { Tags } from "./tags.ts";

/** Everybody's square, by seat. */
export type Formation = readonly number[];

/** How faint those are who have no part in a moment. */
const BYSTANDER = 0.3;

/** The board, with all that a mutiny adds to it. */
export class Arena extends Board {
  readonly shots: Shots;
  readonly caption: Caption;
  readonly standings: Standings;
  readonly shake: Shake = new Shake();
  readonly #tags: Tags;

  constructor(screen: Size, easel: Easel, seats: readonly SeatLook[]) {
    super(screen, easel, seats);
    this.#tags = new Tags(easel, this.layout, seats);
    this.shots = new Shots(easel, this, seats);
    this.caption = new Caption(easel, this.layout);
    this.standings = new Standings(this.layout, seats);
    this.view.addChildAt(this.#tags.strings, this.view.getChildIndex(this.sparks.view));
    this.view.addChild(this.#tags.plates, this.shots.view, this.caption.view, this.standings.view);
  }

  positionOf(seat: number): PointData {
    return itemAt(this.rockets, seat).view.position;
  }

  /**
   * Draws everybody `share` of the way from one formation to the next. They glide straight there,
   * but for those whom `steer` then puts somewhere else.
   */
  shift(from: Formation, to: Formation, share: number, steer?: () => void): void {
    this.rockets.forEach((rocket, seat) => {
      rocket.place(between(berth(this.layout, from, seat), berth(this.layout, to, seat), share));
    });
    steer?.();
    this.#tags.trail(
      this.rockets.map(({ view }) => view.position),
      from,
      to,
      share,
    );
  }

  /** Fades everybody else, by a `strength` from 0 to 1. */
  spotlight(seats: readonly number[], strength: number): void {
    this.rockets.forEach(({ view }, seat) => {
      view.alpha = seats.includes(seat) ? 1 : 1 - strength * (1 - BYSTANDER);
      this.#tags.fade(seat, view.alpha);
    });
  }

  /** Puts away all that belongs to a reveal. */
  clear(): void {
    this.spotlight([], 0);
    this.beam.douse();
    this.shots.hide();
    this.caption.hide();
    this.standings.hide();
  }

  override advance(seconds: number): void {
    super.advance(seconds);
    this.view.pivot.copyFrom(this.shake.advance(seconds));
  }
}
