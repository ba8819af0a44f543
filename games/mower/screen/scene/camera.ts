import { between, distance, type Body, type Point } from "#kit/rules";
import { shifted, WIDEST_SHAKE } from "#kit/screen";
import type { Size } from "pixi.js";
import { GARDEN } from "../../rules/circuit.ts";

export const MIDDLE: Point = { x: GARDEN.width / 2, y: GARDEN.height / 2 };

/** How much shows beyond the fence, in mower-lengths. Following needs room for a badge. */
const VERGE = { whole: 0.8, following: 2.5 };
/** In CSS pixels to the mower-length. Any smaller, and one's own mower is hard to steer. */
const SMALLEST_SCALE = 17;
/** How far ahead of a mower it looks, in seconds of its travel. */
const LOOK_AHEAD = 0.65;
/** A target further away than this has jumped there, so the camera does too. */
const JUMP = 8;

/** Shows the whole garden, or follows a mower where the whole would be too small. */
export class Camera {
  readonly isFollowing: boolean;
  /** CSS pixels to the mower-length. */
  readonly scale: number;
  /** All that can ever come into sight, about the garden's middle. */
  readonly extent: Size;
  /** Where on the screen the middle of the picture is. */
  readonly #centre: Point;
  /** How far it can move from the garden's middle. */
  readonly #slack: Point;
  #focus: Point | undefined;

  /** It keeps the garden clear of `headroom` pixels at the top, but paints behind them. */
  constructor(whole: Size, canFollow: boolean, headroom = 0) {
    const screen = { width: whole.width, height: Math.max(1, whole.height - headroom) };
    const fit = Math.min(
      screen.width / (GARDEN.width + 2 * VERGE.whole),
      screen.height / (GARDEN.height + 2 * VERGE.whole),
    );
    this.isFollowing = canFollow && fit < SMALLEST_SCALE;
    // A hidden host is a pixel across, which would make the extent enormous.
    this.scale = this.isFollowing ? Math.min(26, Math.max(20, fit * 2.2)) : Math.max(fit, 4);
    const slack = (garden: number, shown: number): number =>
      this.isFollowing ? Math.max(0, (garden - shown / this.scale) / 2 + VERGE.following) : 0;
    this.#centre = { x: screen.width / 2, y: headroom + screen.height / 2 };
    this.#slack = { x: slack(GARDEN.width, screen.width), y: slack(GARDEN.height, screen.height) };
    this.extent = {
      width: (screen.width + 2 * WIDEST_SHAKE) / this.scale + 2 * this.#slack.x,
      height: (screen.height + 2 * (headroom + WIDEST_SHAKE)) / this.scale + 2 * this.#slack.y,
    };
  }

  /** Eases after a mower, and gives where on the screen the garden's corner now is. */
  follow(mower: Body, seconds: number): Point {
    const target = shifted(mower, { x: mower.vx, y: mower.vy }, LOOK_AHEAD);
    const before = this.#focus && distance(this.#focus, target) < JUMP ? this.#focus : target;
    this.#focus = between(before, target, 1 - Math.exp(-seconds * 4));
    const x = MIDDLE.x + within(this.#focus.x - MIDDLE.x, this.#slack.x);
    const y = MIDDLE.y + within(this.#focus.y - MIDDLE.y, this.#slack.y);
    return { x: this.#centre.x - x * this.scale, y: this.#centre.y - y * this.scale };
  }
}

function within(value: number, limit: number): number {
  return Math.min(limit, Math.max(-limit, value));
}
