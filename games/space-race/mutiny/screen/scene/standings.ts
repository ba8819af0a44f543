import { itemAt } from "#kit/rules";
import {
  badgeLook,
  common,
  faded,
  fill,
  INK,
  ORIGIN,
  prefersCalm,
  roundedBox,
  shareOf,
  WHITE,
  write,
} from "#kit/screen";
import type { Brush, SeatLook } from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import { Sprite, Texture, type Container, type PointData } from "pixi.js";
import type { Layout } from "../../../screen/scene/layout.ts";
import { GOLD } from "../../../screen/scene/palette.ts";
import { paintRocket } from "../../../screen/scene/rocket-art.ts";
import type { CupView } from "../../rules/cup.ts";
import { cupPlaces, pointsOf, racePlaces, scoreOf, type Racer } from "../../rules/racer.ts";
import { words } from "../words.ts";
import { writeToFit } from "./lettering.ts";
import { Poster, type Print } from "./poster.ts";

const SOFT = "#c0bae8";
const WIDEST = 1100;
const HEAD = 104;
const TALLEST_ROW = 96;
/** Where each column is, in shares of the table's width from its middle. */
const COLUMNS = { place: -0.465, name: -0.425, bar: -0.07, barEnd: 0.18, race: 0.3, cup: 0.445 };

interface Line {
  look: SeatLook;
  racer: Racer;
  inCup: number;
  inRace: number;
}

interface Ruling {
  width: number;
  height: number;
  letters: number;
  mostPoints: number;
}

/** The race and the cup, over the track. */
export class Standings {
  readonly view: Container;
  readonly #poster: Poster<CupView, Sprite[]>;

  constructor(layout: Layout, seats: readonly SeatLook[]) {
    this.#poster = new Poster(layout.scale, (cup, print) => {
      const veil = { texture: Texture.WHITE, tint: INK, alpha: 0.97, anchor: 0.5 };
      this.view.addChild(new Sprite({ ...veil, ...layout.size }));
      return design(layout, seats, cup, print);
    });
    this.view = this.#poster.view;
  }

  /** The last place flies in first, and the leader after a pause. */
  reveal(cup: CupView, progress: number): void {
    const rows = this.#poster.show(cup, progress === 1);
    this.view.alpha = shareOf(progress, 0, 0.08);
    rows.forEach((row, at) => {
      const cue = at === rows.length - 1 ? 0.62 : 0.08 + (0.4 * at) / (rows.length - 1);
      row.alpha = shareOf(progress, cue, cue + 0.08);
      row.x = prefersCalm() ? 0 : (Easing.Back.Out(row.alpha) - 1) * 300;
    });
  }

  hide(): void {
    this.#poster.hide();
  }
}

/** @returns the rows, from the bottom up */
function design(
  { size }: Layout,
  seats: readonly SeatLook[],
  cup: CupView,
  print: Print,
): Sprite[] {
  const { racers } = cup;
  const [inCup, inRace] = [cupPlaces(racers), racePlaces(racers)];
  const width = Math.min(WIDEST, size.width - 30);
  const height = Math.min(TALLEST_ROW, (size.height - HEAD - 16) / seats.length);
  const top = (HEAD - height * seats.length) / 2;
  const letters = Math.min(36, height * 0.6);
  const ruling = { width, height, letters, mostPoints: Math.max(1, ...racers.map(pointsOf)) };

  const head = print({ width: width + 30, height: HEAD }, (brush) => {
    brush.translate(0, HEAD / 2);
    const title = { size: 50, colour: GOLD, room: width * 0.62 };
    writeToFit(brush, words.after(cup.race, cup.races), { x: width * -0.13, y: -50 }, title);
    const heading = { size: 29, colour: SOFT, room: width * 0.12 };
    write(brush, words.thisRace, { x: width * COLUMNS.race, y: -22 }, heading);
    write(brush, words.cup, { x: width * COLUMNS.cup, y: -22 }, heading);
  });
  head.y = top - HEAD / 2;
  return seats
    .map((look, seat) => ({
      look,
      racer: itemAt(racers, seat),
      inCup: itemAt(inCup, seat),
      inRace: itemAt(inRace, seat),
    }))
    .toSorted((one, other) => one.inCup - other.inCup)
    .toReversed()
    .map((line, at) => {
      const row = print({ width, height }, (brush) => paintLine(brush, line, ruling));
      row.y = top + (seats.length - at - 0.5) * height;
      return row;
    });
}

function paintLine(brush: Brush, line: Line, ruling: Ruling): void {
  const { look, racer, inCup, inRace } = line;
  const { width, height, letters: size } = ruling;
  const at = (column: keyof typeof COLUMNS): PointData => ({ x: width * COLUMNS[column], y: 0 });
  const colour = inCup === 1 ? GOLD : WHITE;
  fill(brush, roundedBox(ORIGIN, width, height * 0.92, 18), look.isMine ? "#463f94" : "#242052");
  paintBar(brush, line, ruling);
  write(brush, String(inCup), at("place"), { size, colour });
  const race = `${common.place(inRace)} +${scoreOf(racer)}`;
  write(brush, race, at("race"), { size: size * 0.92, colour: SOFT, room: width * 0.17 });
  write(brush, String(pointsOf(racer)), at("cup"), { size: size * 1.1, colour });
  brush.textAlign = "left";
  const room = width * (COLUMNS.bar - COLUMNS.name - 0.015);
  writeToFit(brush, look.name, at("name"), { size, colour, room });
}

/** A rocket's trail, as long as its points. This race's share of it is the brighter. */
function paintBar(
  brush: Brush,
  { look, racer }: Line,
  { width, height, mostPoints }: Ruling,
): void {
  const { colour } = badgeLook(look.badge);
  const start = width * COLUMNS.bar;
  const xOf = (points: number): number =>
    start + (width * (COLUMNS.barEnd - COLUMNS.bar) * points) / mostPoints;
  const stretch = (from: number, to: number): Path2D =>
    roundedBox({ x: (from + to) / 2, y: 0 }, to - from, height * 0.26, height);
  const end = xOf(pointsOf(racer));
  fill(brush, stretch(start, end), faded(colour, 0.4));
  fill(brush, stretch(xOf(racer.banked), end), colour);
  brush.save();
  brush.translate(end, 0);
  brush.rotate(Math.PI / 2);
  const size = Math.min(0.75, height / 84);
  brush.scale(size, size);
  paintRocket(brush, look);
  brush.restore();
}
