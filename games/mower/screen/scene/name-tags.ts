import { itemAt, sum, type Point } from "#kit/rules";
import { Marker, type Easel, type SeatLook } from "#kit/screen";
import { Container, type Size } from "pixi.js";

/** At a zoom of 1, in CSS pixels. */
const ROW = 38;
const ASIDE = 135;

/** A badge over each mower. Names would overlap on the grid, so they are listed beside it. */
export class NameTags {
  readonly view: Container = new Container();
  readonly #list = new Container();
  readonly #badges: Marker[];
  readonly #names: Marker[];
  readonly #screen: Size;
  readonly #zoom: number;

  constructor(easel: Easel, seats: readonly SeatLook[], screen: Size, zoom: number) {
    this.#screen = screen;
    this.#zoom = zoom;
    this.#names = seats.map((seat) => new Marker(easel, seat, screen, zoom));
    this.#badges = seats.map((seat) => {
      const badge = new Marker(easel, seat, screen, zoom);
      badge.view.zIndex = seat.isMine ? 1 : 0;
      return badge;
    });
    this.#list.addChild(...this.#names.map(({ view }) => view));
    this.view.addChild(this.#list, ...this.#badges.map(({ view }) => view));
  }

  /** `spots` are the mowers on the screen, and the badges float `lift` above them. */
  draw(spots: readonly Point[], lift: number, isNamed: boolean): void {
    spots.forEach(({ x, y }, seat) => itemAt(this.#badges, seat).place({ x, y: y - lift }, false));
    this.#list.visible = isNamed;
    if (isNamed) this.#placeList(spots);
  }

  #placeList(spots: readonly Point[]): void {
    const { width, height } = this.#screen;
    const row = ROW * this.#zoom;
    const aside = ASIDE * this.#zoom;
    const xs = spots.map(({ x }) => x);
    const x = sum(xs) / xs.length > width / 2 ? Math.min(...xs) - aside : Math.max(...xs) + aside;
    const middle = sum(spots.map(({ y }) => y)) / spots.length;
    const tall = row * spots.length;
    const top = Math.max(row / 4, Math.min(middle - tall / 2, height - tall - row / 4));
    this.#names.forEach((name, seat) => name.place({ x, y: top + row * (seat + 1) }, true));
  }
}
