import { directionTo, distance, itemAt, range, type Point, type Team } from "#kit/rules";
import { circle, fill, mix, shifted, TURN, type Brush, type Easel } from "#kit/screen";
import { Sprite, type Texture } from "pixi.js";
import { GARDEN } from "../../../rules/circuit.ts";
import { MIDDLE } from "../../../screen/scene/camera.ts";
import { readLine, stillHolds, type Bookmark, type Mark, type Radii } from "../../rules/swaths.ts";
import { COLOURS } from "../colours.ts";
import { touchUp, type Stroke } from "./touch-up.ts";

/** To the mower-length. No more, as what is painted has to be uploaded. */
const MOST_PIXELS = 24;
/** A mower that has come less far than this has no direction to speak of. */
const STANDSTILL = 0.1;
/** Where the lines that its edges and wheels leave run, across the blade from -1 to 1, and their shade. */
const GRAIN = [
  [-0.96, -0.25],
  [-0.5, -0.2],
  [0.5, -0.2],
  [0.96, -0.25],
] as const;
const GRAIN_WIDTH = 0.07;
const PETALS = 14;

/** A mark, and the way that the mower went to it. */
interface Tip extends Mark {
  way: Point | undefined;
}

/** Grass that is laid away from the eye is pale, and towards it dark. That is what makes stripes. */
export function shadeOf(team: Team, { x, y }: Point, lighter = 0): string {
  const [dark, pale] = COLOURS[team].stripes;
  const share = 0.5 + 0.5 * Math.tanh(1.5 * x - 2 * y) + lighter;
  const channels = dark.map((least, at) => Math.round(mix(least, itemAt(pale, at), share)));
  return `rgb(${channels.map((it) => Math.min(255, it)).join(",")})`;
}

/** The mown grass, painted from the swaths alone, so that it is the same whenever one looks in. */
export class Stripes {
  readonly view: Sprite;
  readonly texture: Texture;
  readonly #brush: Brush;
  readonly #radii: Radii;
  #read: Bookmark = { count: 0, line: undefined };
  #tips: Tip[] = [];

  constructor(easel: Easel, scale: number, radii: Radii) {
    const brushes: Brush[] = [];
    const fineness = Math.min(scale, MOST_PIXELS / devicePixelRatio);
    this.texture = easel.bake(GARDEN, fineness, (brush) => brushes.push(brush));
    this.view = new Sprite({ texture: this.texture, position: MIDDLE });
    this.#brush = itemAt(brushes, 0);
    this.#brush.translate(-MIDDLE.x, -MIDDLE.y);
    this.#radii = radii;
  }

  /** Where a mower's stripe has been painted up to. */
  tipOf(mower: number): Point | undefined {
    return this.#tips[mower];
  }

  /** Paints the first `count` lines. */
  draw(swaths: readonly string[], count: number): void {
    const isSequel = count >= this.#read.count && stillHolds(this.#read, swaths);
    if (isSequel && count === this.#read.count) return;
    if (!isSequel) {
      this.#brush.clearRect(0, 0, GARDEN.width, GARDEN.height);
      this.#tips = [];
    }
    const strokes: Stroke[] = [];
    for (const line of swaths.slice(isSequel ? this.#read.count : 0, count)) {
      this.#tips = readLine(line).map((to, mower) => {
        const from = this.#tips[mower];
        strokes.push({ from: from ?? to, to, radius: this.#radii[to.cut] + GRAIN_WIDTH });
        return this.#mow(from, to);
      });
    }
    this.#read = { count, line: swaths[count - 1] };
    if (isSequel) touchUp(this.texture.source, this.#brush, strokes);
    else this.texture.source.update();
  }

  #mow(from: Tip | undefined, to: Mark): Tip {
    const radius = this.#radii[to.cut];
    if (to.cut === "burst") paintBurst(this.#brush, to, radius);
    else if (from && distance(from, to) >= STANDSTILL)
      return paintPass(this.#brush, from, to, radius);
    else fill(this.#brush, circle(to, radius), shadeOf(to.team, from?.way ?? { x: 0, y: 0 }));
    return { ...to, way: from?.way };
  }
}

function paintPass(brush: Brush, from: Tip, to: Mark, radius: number): Tip {
  const way = directionTo(from, to);
  const before = from.way && from.way.x * way.x + from.way.y * way.y > 0 ? from.way : way;
  const heading = Math.atan2(way.y, way.x);
  const across = (at: Point, { x, y }: Point, share: number): Point =>
    shifted(at, { x: -y, y: x }, radius * share);

  // A stripe that only goes on is not rounded at the back, which would rub out its own grain.
  brush.beginPath();
  brush.arc(to.x, to.y, radius, heading - TURN / 4, heading + TURN / 4);
  if (from.team === to.team && from.cut === to.cut) {
    for (const { x, y } of [across(from, before, 1), across(from, before, -1)]) brush.lineTo(x, y);
  } else brush.arc(from.x, from.y, radius, heading + TURN / 4, heading - TURN / 4);
  brush.fillStyle = shadeOf(to.team, way);
  brush.fill();

  brush.lineWidth = GRAIN_WIDTH;
  for (const [share, lighter] of GRAIN) {
    const [start, end] = [across(from, before, share), across(to, way, share)];
    brush.beginPath();
    brush.moveTo(start.x, start.y);
    brush.lineTo(end.x, end.y);
    brush.strokeStyle = shadeOf(to.team, way, lighter);
    brush.stroke();
  }
  return { ...to, way };
}

/** Mown outwards from the middle, like a flower. */
function paintBurst(brush: Brush, at: Mark, radius: number): void {
  fill(brush, circle(at, radius), shadeOf(at.team, { x: 0, y: 0 }, -0.5));
  for (const petal of range(PETALS)) {
    const angle = (petal * TURN) / PETALS;
    const middle = shifted(at, { x: Math.cos(angle), y: Math.sin(angle) }, radius * 0.57);
    brush.beginPath();
    brush.ellipse(middle.x, middle.y, radius * 0.41, radius * 0.115, angle, 0, TURN);
    brush.fillStyle = shadeOf(at.team, { x: 0, y: 0 }, petal % 2 ? 0.5 : 0.15);
    brush.fill();
  }
}
