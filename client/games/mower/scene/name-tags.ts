import { Container, Sprite, Texture, type Size } from "pixi.js";
import { itemAt, sum } from "../../../../shared/lists.ts";
import { distance, type Point } from "../../../../shared/live/geometry.ts";
import { badgeLook } from "../../../badges.ts";
import type { Easel } from "../../../stage/easel.ts";
import { Marker } from "../../../stage/marker.ts";
import type { SeatLook } from "../../../stage/scene.ts";
import { angleOf } from "./shapes.ts";

/** At a zoom of 1, in CSS pixels. */
const ROW = 33;
const ASIDE = 135;

/** Everybody's badge. On the grid, where names would overlap, they line up beside it on strings. */
export class NameTags {
  readonly view: Container = new Container();
  readonly #markers: Marker[];
  readonly #strings: Sprite[];
  readonly #screen: Size;
  readonly #zoom: number;

  constructor(easel: Easel, seats: readonly SeatLook[], screen: Size, zoom: number) {
    this.#screen = screen;
    this.#zoom = zoom;
    this.#markers = seats.map((seat) => new Marker(easel, seat, screen, zoom));
    this.#strings = seats.map(
      ({ badge }) =>
        new Sprite({
          texture: Texture.WHITE,
          tint: badgeLook(badge).colour,
          anchor: { x: 0, y: 0.5 },
        }),
    );
    this.view.addChild(...this.#strings, ...this.#markers.map(({ view }) => view));
    seats.forEach(({ isMine }, seat) => {
      itemAt(this.#markers, seat).view.zIndex = isMine ? 1 : 0;
    });
  }

  /** `spots` are the mowers on the screen. */
  float(spots: readonly Point[], height: number): void {
    for (const string of this.#strings) string.visible = false;
    spots.forEach(({ x, y }, seat) =>
      itemAt(this.#markers, seat).place({ x, y: y - height }, false),
    );
  }

  /** `clearance` is how far short of a mower its string stops. */
  lineUp(spots: readonly Point[], clearance: number): void {
    const { width, height } = this.#screen;
    const row = ROW * this.#zoom;
    const xs = spots.map(({ x }) => x);
    const aside = ASIDE * this.#zoom * 0.75;
    const x = sum(xs) / xs.length > width / 2 ? Math.min(...xs) - aside : Math.max(...xs) + aside;
    const middle = sum(spots.map(({ y }) => y)) / spots.length;
    const top = Math.max(
      row,
      Math.min(middle - (row * (spots.length - 1)) / 2, height - row * spots.length),
    );
    const downwards = spots.toSorted((one, other) => one.y - other.y);
    spots.forEach((spot, seat) => {
      const plate = { x, y: top + row * downwards.indexOf(spot) };
      const string = itemAt(this.#strings, seat);
      const marker = itemAt(this.#markers, seat);
      marker.place({ x, y: plate.y + 22 * this.#zoom }, true);
      string.visible = true;
      string.position.copyFrom(plate);
      string.rotation = angleOf(plate, spot);
      string.setSize(Math.max(1, distance(plate, spot) - clearance), 2);
    });
  }
}
