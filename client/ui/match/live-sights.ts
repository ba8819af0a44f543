import { signal, type Signal } from "@preact/signals";
import type { Seat } from "../../../shared/kit/contract.ts";
import type { Point } from "../../../shared/kit/live/geometry.ts";
import { stickOf, type Input } from "../../../shared/kit/live/input.ts";
import type { Area } from "../../kit/contract.ts";
import type { MatchConnection } from "../../net/match-connection.ts";

/** With the stick pushed all the way. */
const SECONDS_TO_CROSS = 1.6;

export interface Sight extends Point {
  /** How often it has been tapped. */
  readonly taps: number;
}

/** Where the people at this screen aim while they steer nothing, and their taps. */
export class Sights {
  /** By seat, for those who have aimed. */
  readonly all: Signal<ReadonlyMap<Seat, Sight>> = signal(new Map());
  /** What the surface shows, once it is up. No sight leaves it. */
  area: Area | undefined;
  readonly #connection: MatchConnection;
  readonly #pressing = new Set<Seat>();

  constructor(connection: MatchConnection) {
    this.#connection = connection;
  }

  /** Once a frame. The keys or stick that would steer move the sight, and boost taps. */
  follow(seat: Seat, input: Input, seconds: number): void {
    const { area } = this;
    const isPressed = input.boost && !this.#pressing.has(seat);
    if (input.boost) this.#pressing.add(seat);
    else this.#pressing.delete(seat);
    if (!area || (!isPressed && input.x === 0 && input.y === 0)) return;

    const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    const { x, y } = this.all.peek().get(seat) ?? middle;
    const stick = stickOf(input);
    const reach = (area.width * seconds) / SECONDS_TO_CROSS;
    const point = {
      x: Math.max(area.x, Math.min(area.x + area.width, x + stick.x * reach)),
      y: Math.max(area.y, Math.min(area.y + area.height, y + stick.y * reach)),
    };
    if (isPressed) this.tap(seat, point);
    else this.#place(seat, point, 0);
  }

  /** One that is refused, or made during a cut, is let go: by the next try it would be stale. */
  tap(seat: Seat, { x, y }: Point): void {
    this.#place(seat, { x, y }, 1);
    const link = this.#connection.linkOf(seat);
    if (link?.room) void link.request("tap", { x, y });
  }

  #place(seat: Seat, point: Point, moreTaps: number): void {
    const all = this.all.peek();
    const taps = (all.get(seat)?.taps ?? 0) + moreTaps;
    this.all.value = new Map(all).set(seat, { ...point, taps });
  }
}
