import { range } from "#kit/rules";
import {
  blend,
  circle,
  faded,
  fill,
  font,
  glow,
  INK,
  roundedBox,
  stamp,
  stroke,
  WHITE,
  write,
  type Brush,
} from "#kit/screen";
import type { PointData } from "pixi.js";
import { FINISH, JUMPS, START } from "../../rules/board.ts";
import { words } from "../words.ts";
import { heading, middleOf, type Layout } from "./layout.ts";
import { GOLD, jumpColour } from "./palette.ts";

export const PAD_RADIUS = 28;
const PLANET_RADIUS = 40;
const ROAD = "#9b8fff";
const CHEVRON = new Path2D("M-5 2.5 0-2.5 5 2.5");
const CONTINENTS =
  "M3 6q4-4 8-2t-1 4 0 4-4 2-3-8zM14 11q4-3 7 0t-2 8-3-3-2-5zM15 2q4 1 5 4-5 1-5-4z";

/** What lies under the arcs and holes. */
export function paintTrack(brush: Brush, layout: Layout): void {
  paintRoad(brush, layout);
  for (const square of plainSquares()) paintPad(brush, middleOf(layout, square));
  for (const [from, { to }] of JUMPS) {
    stroke(brush, circle(middleOf(layout, to), PAD_RADIUS), faded(jumpColour(from, to), 0.9), 2.5);
  }
  paintHomeWorld(brush, middleOf(layout, START));
  paintFinish(brush, middleOf(layout, FINISH));
}

/** What lies over them, so that no number is buried. */
export function paintNumbers(brush: Brush, layout: Layout): void {
  for (const square of plainSquares()) {
    const lettering = { size: 28, colour: "#eeeaff", outline: "#2b2468" };
    write(brush, String(square), middleOf(layout, square), lettering);
  }
  for (const [square, { to }] of JUMPS) {
    const colour = to > square ? INK : WHITE;
    write(brush, String(square), middleOf(layout, square), { size: 27, colour });
  }
  paintBanner(brush, words.start, middleOf(layout, START), "#9fe3ff");
  paintBanner(brush, words.finish, middleOf(layout, FINISH), GOLD);
}

function plainSquares(): number[] {
  return range(FINISH).filter((square) => square !== START && !JUMPS.has(square));
}

function paintRoad(brush: Brush, layout: Layout): void {
  const road = new Path2D();
  const start = middleOf(layout, START);
  road.moveTo(start.x, start.y);
  for (const square of range(FINISH)) {
    const [from, to] = [middleOf(layout, square), middleOf(layout, square + 1)];
    // A row ends straight below the next one's start, and the road swings outwards between them.
    const swing = from.x === to.x ? Math.sign(from.x) * 52 : 0;
    road.bezierCurveTo(from.x + swing, from.y, to.x + swing, to.y, to.x, to.y);

    brush.save();
    brush.translate((from.x + to.x) / 2 + swing * 0.75, (from.y + to.y) / 2);
    brush.rotate(heading(from, to));
    stroke(brush, CHEVRON, faded(WHITE, 0.5), 2.5);
    brush.restore();
  }
  stroke(brush, road, faded(ROAD, 0.07), 44);
  stroke(brush, road, faded(ROAD, 0.2), 28);
}

function paintPad(brush: Brush, at: PointData): void {
  const downwards = (): CanvasGradient =>
    brush.createLinearGradient(0, at.y - PAD_RADIUS, 0, at.y + PAD_RADIUS);
  const pad = circle(at, PAD_RADIUS);
  fill(brush, circle({ x: at.x, y: at.y + 5 }, PAD_RADIUS + 1), "#130f38");
  fill(brush, pad, blend(downwards(), ["#4a3fa6", "#2b2468", "#262060"]));
  stroke(brush, pad, blend(downwards(), ["#aaa0ff", "#4b41a8"]), 2);
}

function paintHomeWorld(brush: Brush, at: PointData): void {
  glow(brush, at, PLANET_RADIUS * 2, "#4db5ff", 0.7);
  fill(brush, circle(at, PLANET_RADIUS), "#2f86e8");
  stamp(brush, CONTINENTS, at, PLANET_RADIUS * 1.8, "#55d99a");
  shadePlanet(brush, at, "#bfeaff");
}

function paintFinish(brush: Brush, at: PointData): void {
  const check = PLANET_RADIUS / 3;
  glow(brush, at, PLANET_RADIUS * 2.3, GOLD, 0.8);
  brush.save();
  brush.clip(circle(at, PLANET_RADIUS));
  brush.translate(at.x, at.y);
  brush.rotate(-0.25);
  for (const row of range(6)) {
    for (const column of range(6)) {
      brush.fillStyle = (row + column) % 2 === 0 ? "#fff8e0" : INK;
      brush.fillRect((column - 3) * check, (row - 3) * check, check, check);
    }
  }
  brush.restore();
  shadePlanet(brush, at, GOLD);
}

function shadePlanet(brush: Brush, at: PointData, rim: string): void {
  const globe = circle(at, PLANET_RADIUS);
  const light = brush.createRadialGradient(at.x - 14, at.y - 16, 0, at.x - 8, at.y - 8, 54);
  fill(brush, globe, blend(light, [faded(WHITE, 0.3), faded(INK, 0), faded(INK, 0.65)]));
  stroke(brush, globe, rim, 3);
}

function paintBanner(brush: Brush, label: string, planet: PointData, colour: string): void {
  const at = { x: planet.x, y: planet.y + PLANET_RADIUS + 8 };
  brush.font = font(23);
  const banner = roundedBox(at, brush.measureText(label).width + 22, 28, 14);
  stroke(brush, banner, INK, 5);
  fill(brush, banner, colour);
  write(brush, label, at, { size: 23, colour: INK });
}
