import { between, distance, type Point, type Wall } from "#kit/rules";
import {
  angleOf,
  blend,
  circle,
  faded,
  fill,
  INK,
  stepFrom,
  stroke,
  TURN,
  WHITE,
} from "#kit/screen";
import type { Site } from "./backdrop.ts";
import { line, polygon, reachAt } from "./outline.ts";
import { teamAt } from "./stands-art.ts";

const STONE = { dark: "#6f6785", plain: "#a59db3", pale: "#ddd5dc" };
const EDGE = 0.06;

/** Nothing solid is painted outside a wall's radius, so what is seen is what is hit. */
export function paintWalls(site: Site): void {
  const { brush, level, sky } = site;
  brush.save();
  for (const height of [0.25, 0.25, 0.25]) {
    brush.translate(sky.shadow.x * height, sky.shadow.y * height);
    for (const { from, to, radius } of level.walls)
      stroke(brush, line(from, to), faded(sky.shade, 0.17), radius * 2);
  }
  brush.restore();

  const ramparts = level.walls.filter(({ from, to }) => distance(from, to) > 0);
  // Coat by coat, so that walls which meet become one.
  for (const [colour, inset] of [
    [INK, 0],
    [STONE.plain, EDGE],
  ] as const) {
    for (const { from, to, radius } of ramparts)
      stroke(brush, line(from, to), colour, 2 * (radius - inset));
  }
  for (const wall of ramparts) paintBattlements(site, wall);
  for (const wall of ramparts)
    for (const end of [wall.from, wall.to]) paintTower(site, end, wall.radius);
  for (const wall of level.walls)
    if (!ramparts.includes(wall)) paintTower(site, wall.from, wall.radius);
}

function paintBattlements({ brush }: Site, { from, to, radius }: Wall): void {
  const across = angleOf(from, to) + TURN / 4;
  const count = Math.max(1, Math.round(distance(from, to) / 0.45));
  stroke(brush, line(from, to), STONE.dark, radius * 0.8);
  brush.lineCap = "butt";
  for (let block = 0; block < count; block++) {
    const at = between(from, to, (block + 0.5) / count);
    for (const side of [-1, 1]) {
      const merlon = line(
        stepFrom(at, across, side * radius * 0.38),
        stepFrom(at, across, side * (radius - EDGE)),
      );
      stroke(brush, merlon, STONE.pale, 0.26);
    }
  }
  brush.lineCap = "round";
}

function paintTower({ brush, sky }: Site, at: Point, radius: number): void {
  const roof = radius * 0.68;
  const blocks = Math.max(6, Math.round(radius * 12));
  fill(brush, circle(at, radius), INK);
  fill(brush, circle(at, radius - EDGE), STONE.dark);
  brush.lineCap = "butt";
  for (let block = 0; block < blocks; block++) {
    const merlon = new Path2D();
    merlon.arc(
      at.x,
      at.y,
      (radius - EDGE + roof) / 2,
      (block * TURN) / blocks,
      ((block + 0.66) * TURN) / blocks,
    );
    stroke(brush, merlon, STONE.pale, radius - EDGE - roof);
  }
  brush.lineCap = "round";

  const sunward = Math.atan2(-sky.shadow.y, -sky.shadow.x);
  fill(brush, circle(at, roof), "#7558c9");
  for (let facet = 0; facet < 12; facet++) {
    const [start, end] = [(facet * TURN) / 12, ((facet + 1) * TURN) / 12];
    const lit = Math.cos((start + end) / 2 - sunward);
    const slates = polygon([at, stepFrom(at, start, roof), stepFrom(at, end, roof)]);
    fill(brush, slates, lit > 0 ? faded(WHITE, lit * 0.35) : faded(INK, -lit * 0.5));
  }
  for (const share of [0.4, 0.7, 1])
    stroke(brush, circle(at, roof * share), faded(INK, share * 0.4), 0.035);
  fill(brush, circle(at, roof * 0.14), STONE.pale);
}

/** They stand in the moat, where nobody will take them for obstacles. */
export function paintHoops({ brush, level, sky }: Site): void {
  for (const side of [-1, 1]) {
    for (const [y, size] of [
      [-2.1, 0.62],
      [0, 0.8],
      [2.1, 0.62],
    ] as const) {
      const foot = { x: side * (reachAt(level.pitch, y) + 0.3), y: y + 0.9 };
      const middle = { x: foot.x + side * 0.25, y: y - 0.25 };
      const hoop = line(foot, { x: middle.x, y: middle.y + size });
      hoop.moveTo(middle.x + size * 0.6, middle.y);
      hoop.ellipse(middle.x, middle.y, size * 0.6, size, 0, 0, TURN);
      const sheen = brush.createLinearGradient(0, middle.y - size, 0, foot.y);
      fill(brush, hoop, faded(sky.shade, 0.72));
      stroke(brush, hoop, INK, 0.3);
      stroke(brush, hoop, blend(sheen, ["#fff6d1", "#f0b63d", "#b8792a"]), 0.17);
      fill(brush, circle(foot, 0.24), INK);
      fill(brush, circle(foot, 0.17), teamAt(foot).main);
    }
  }
}
