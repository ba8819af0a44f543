import { Container, Sprite, type PointData } from "pixi.js";
import { shorten } from "../parts/measure.ts";
import { badgeLook } from "../../badges.ts";
import { text } from "../../text.ts";
import { WHEEL } from "../parts/assist-mark.tsx";
import type { Brush, Easel } from "./easel.ts";
import { paintBadge } from "./paint-badge.ts";
import { font, circle, fill, INK, ORIGIN, roundedBox, stroke, WHITE, write } from "./paint.ts";
import type { SeatLook } from "./scene.ts";

const POINTER = new Path2D("M-6 9H6L0 17z");
const ASSIST_GREEN = "#5df2c0";
const WIDEST_NAME = 120;
/** In a team's game every name shows where there is room, so a long one is cut short, to so many em. */
const WIDEST_TEAM_NAME = 4.8;

/** The stretch of the screen that a name must stay within. */
interface Stretch {
  readonly left?: number;
  readonly width: number;
}

/** A player's badge, or badge and name, which floats over their craft. It works in CSS pixels. */
export class Marker {
  readonly view: Container = new Container();
  readonly #pin: Sprite;
  readonly #plate: Sprite;
  readonly #wheel: Sprite;
  readonly #seat: SeatLook;
  readonly #room: Stretch;
  readonly #zoom: number;
  readonly #isInTeam: boolean;
  #halfPlate = 0;

  /** At a `zoom` of 1 the badge is 22 pixels across. `team` is a light colour for the plate. */
  constructor(easel: Easel, seat: SeatLook, room: Stretch, zoom: number, team?: string) {
    this.#pin = new Sprite(
      easel.bake({ width: 40, height: 44 }, zoom, (brush) => paintPin(brush, seat)),
    );
    this.#plate = new Sprite(
      easel.bake({ width: 220, height: 36 }, zoom, (brush) => {
        this.#halfPlate = (team ? paintTeamPlate(brush, seat, team) : paintPlate(brush, seat)) / 2;
      }),
    );
    this.#wheel = new Sprite(easel.bake({ width: 22, height: 22 }, zoom, paintWheel));
    this.#wheel.visible = false;
    this.#seat = seat;
    this.#room = room;
    this.#zoom = zoom;
    this.#isInTeam = team !== undefined;
    this.#plate.y = team ? 2 : -8;
    this.view.scale.set(zoom);
    this.view.addChild(this.#pin, this.#plate, this.#wheel);
  }

  /** The middle and the width of its name, with its tip at `tipX`. */
  plateAt(tipX: number): { x: number; width: number } {
    const { left = 0, width } = this.#room;
    const edge = (this.#halfPlate + 4) * this.#zoom;
    return { x: Math.min(Math.max(tipX, left + edge), left + width - edge), width: 2 * edge };
  }

  /** `tip` is the spot that it points down at. */
  place(tip: PointData, isNamed: boolean): void {
    const zoom = this.#zoom;
    this.view.position.set(tip.x, tip.y - 14 * zoom);
    this.#plate.x = (this.plateAt(tip.x).x - tip.x) / zoom;
    this.#plate.visible = isNamed;
    this.#pin.visible = !(isNamed && this.#isInTeam);
    // Behind a name only its point should show. Alone, it must be large enough to know the face by.
    this.#pin.scale.set((this.#seat.isMine ? 0.9 : 0.72) * (isNamed ? 1 : 1.35));
    this.#pin.y = isNamed ? 0 : -4;
    this.#wheel.visible = this.#seat.hasAssist?.() ?? false;
    // On the shoulder of the name, or of the badge.
    if (isNamed) this.#wheel.position.set(this.#plate.x + this.#halfPlate - 3, this.#plate.y - 12);
    else this.#wheel.position.set(15, -13);
  }
}

function paintWheel(brush: Brush): void {
  stroke(brush, circle(ORIGIN, 8.5), INK, 2.5);
  fill(brush, circle(ORIGIN, 8.5), ASSIST_GREEN);
  brush.scale(0.6, 0.6);
  brush.translate(-12, -12);
  stroke(brush, new Path2D(WHEEL), INK, 2.8);
}

function paintPin(brush: Brush, seat: SeatLook): void {
  if (seat.isMine) {
    for (const part of [POINTER, circle(ORIGIN, 13.5)]) stroke(brush, part, INK, 3);
    for (const part of [POINTER, circle(ORIGIN, 13.5)]) fill(brush, part, WHITE);
  } else fill(brush, POINTER, INK);
  paintBadge(brush, seat, ORIGIN, 11);
}

/** Gives the plate's width. */
function paintPlate(brush: Brush, seat: SeatLook): number {
  const { name, badge, isMine } = seat;
  brush.font = font(15);
  const nameWidth = Math.min(brush.measureText(name).width, WIDEST_NAME);
  const width = nameWidth + 40 + (isMine ? 38 : 0);
  const plate = roundedBox(ORIGIN, width, 28, 14);
  stroke(brush, plate, isMine ? INK : badgeLook(badge).colour, 3);
  fill(brush, plate, isMine ? WHITE : INK);
  paintBadge(brush, seat, { x: 13 - width / 2, y: 0 }, 11);
  if (isMine) {
    const tag = { x: width / 2 - 22, y: 0 };
    fill(brush, roundedBox(tag, 35, 19, 9.5), INK);
    write(brush, text.lobby.you.toUpperCase(), tag, { size: 12, colour: "#ffe23d" });
  }
  brush.translate(30 - width / 2 + nameWidth / 2, 0);
  write(brush, name, ORIGIN, { size: 15, colour: isMine ? INK : WHITE, room: WIDEST_NAME });
  return width;
}

/** Slimmer, since there may be a dozen. Gives its width. */
function paintTeamPlate(brush: Brush, seat: SeatLook, team: string): number {
  const { name, isMine } = seat;
  brush.font = font(15);
  const short = shorten(name, WIDEST_TEAM_NAME);
  const width = brush.measureText(short).width + 28;
  const plate = roundedBox(ORIGIN, width, 19, 9.5);
  if (isMine) stroke(brush, plate, INK, 11);
  stroke(brush, plate, isMine ? WHITE : INK, isMine ? 8 : 2.5);
  fill(brush, plate, team);
  write(brush, short, { x: 8, y: 0 }, { size: 15, colour: INK });
  paintBadge(brush, seat, { x: 8.5 - width / 2, y: 0 }, 9);
  return width;
}
