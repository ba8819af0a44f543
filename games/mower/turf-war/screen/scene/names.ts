import { itemAt, type Point } from "#kit/rules";
import { Marker, type Easel, type SeatLook } from "#kit/screen";
import { Container, type Size } from "pixi.js";
import { isInScrum } from "./scrum.ts";

/** In pixels at a zoom of 1: the plate alone, then from the marker's tip to its top, and the face's. */
const PLATE_HEIGHT = 19;
const MARKER_HEIGHT = 24;
const FACE_HEIGHT = 32;

interface Spacing {
  readonly zoom: number;
  /** From a mower's middle to its marker. */
  readonly lift: number;
  /** What the bar hides of the screen's top. */
  readonly headroom: number;
}

/** People steer by their names, so one never leaves its mower. In a scrum it shrinks to the face. */
export class Names {
  readonly view: Container = new Container();
  readonly #names: { marker: Marker; isMine: boolean; isShown: boolean }[];
  readonly #width: number;
  readonly #spacing: Spacing;

  constructor(
    easel: Easel,
    drivers: readonly { look: SeatLook; colour: string }[],
    screen: Size,
    spacing: Spacing,
  ) {
    this.#width = screen.width;
    this.#spacing = spacing;
    this.#names = drivers.map(({ look, colour }) => {
      const marker = new Marker(easel, look, screen, spacing.zoom, colour);
      this.view.addChild(marker.view).zIndex = look.isMine ? 1 : 0;
      return { marker, isMine: look.isMine, isShown: true };
    });
  }

  /** `spots` are the mowers on the screen. */
  draw(spots: readonly Point[]): void {
    const { zoom, lift, headroom } = this.#spacing;
    const height = MARKER_HEIGHT * zoom;
    const plates = this.#names.map(({ marker, isShown }, at) => {
      const mower = itemAt(spots, at);
      const isAbove = mower.y - lift - FACE_HEIGHT * zoom >= headroom;
      const y = mower.y + (isAbove ? -1 : 1) * (lift + height / 2);
      return { ...marker.plateAt(mower.x), y, mower, isShown };
    });
    // A plate keeps to the screen, where it would name a mower that is not there.
    const inSight = plates.filter(({ mower }) => mower.x > 0 && mower.x < this.#width);
    this.#names.forEach((name, at) => {
      const plate = itemAt(plates, at);
      const hasRoom = name.isMine || !isInScrum(plate, inSight, PLATE_HEIGHT * zoom);
      name.isShown = hasRoom && inSight.includes(plate);
      name.marker.place({ x: plate.mower.x, y: plate.y + height / 2 }, name.isShown);
    });
  }
}
