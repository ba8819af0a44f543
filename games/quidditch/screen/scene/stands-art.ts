import { itemAt, type Point } from "#kit/rules";
import { circle, faded, fill, glow, INK, pick, stepFrom, stroke, TURN, WHITE } from "#kit/screen";
import { TEAM_COLOURS, type TeamColours } from "../teams.ts";
import type { Site } from "./backdrop.ts";
import { line, polygon, ringRound, stationsOn } from "./outline.ts";
import { GOLD } from "./skies.ts";

/** Distances from the pitch's hull. */
export const STANDS = { front: 0.62, back: 2.75 };
const ROWS = [0.95, 1.4, 1.85, 2.3];
const HEADS = ["#f7cfa8", "#d9a06b", "#8a5633", "#3d2a24", "#e8c25c"];
const NEUTRALS = ["#8f72ff", "#1fc795", "#f7f3ec"];

/** Each team's supporters sit at its own end. */
export function teamAt({ x }: Point): TeamColours {
  return TEAM_COLOURS[x < 0 ? 0 : 1];
}

export function turretsRound(hull: readonly Point[]): Point[] {
  return stationsOn(ringRound(hull, STANDS.back - 0.1), 8)
    .filter(({ x }) => x > 2)
    .flatMap(({ x, y }) => [
      { x, y },
      { x: -x, y },
    ]);
}

export function paintStands(site: Site): void {
  const { brush, hull, sky } = site;
  const ring = (offset: number): Path2D => polygon(ringRound(hull, offset));
  stroke(brush, ring(STANDS.back + 0.3), faded(sky.shade, 0.3), 0.5);
  stroke(brush, ring(1.65), "#3b2a47", 2.4);
  for (const row of ROWS) stroke(brush, ring(row + 0.06), "#7d5648", 0.26);
  paintCrowd(site);
  for (const at of stationsOn(ringRound(hull, STANDS.back), 0.6)) {
    const { main, trim } = teamAt(at);
    const flap = circle(at, 0.3);
    fill(brush, flap, Math.round((at.x + at.y) / 0.6) % 2 === 0 ? main : trim);
  }
  stroke(brush, ring(STANDS.back - 0.12), "#4a3038", 0.26);
  stroke(brush, ring(STANDS.back - 0.14), "#d9ab73", 0.13);
  if (sky.gloom > 0) stroke(brush, ring(1.8), faded(sky.shade, sky.gloom), 2.5);
  for (const at of turretsRound(hull)) paintTurret(site, at);
}

/** One path for each colour: a fill for each spectator would take several times as long. */
function paintCrowd({ brush, hull, chance }: Site): void {
  const coats = new Map<string, Path2D>();
  const heads = new Map<string, Path2D>();
  for (const row of ROWS) {
    stationsOn(ringRound(hull, row), 0.42).forEach((at) => {
      if (chance() < 0.05) return;
      const { main, trim } = teamAt({ x: at.x + (chance() - 0.5) * 5, y: 0 });
      const coat = pathFor(
        coats,
        pick(chance() < 0.12 ? NEUTRALS : [main, main, main, trim], chance),
      );
      const shoulder = stepFrom(at, at.outwards, 0.14);
      coat.moveTo(shoulder.x, shoulder.y);
      coat.ellipse(at.x, at.y, 0.14, 0.2, at.outwards, 0, TURN);
      const { x, y } = stepFrom(at, at.outwards, -0.04 - chance() * 0.06);
      const head = pathFor(heads, pick(HEADS, chance));
      head.moveTo(x + 0.1, y);
      head.arc(x, y, 0.1, 0, TURN);
    });
  }
  for (const [colour, path] of [...coats, ...heads]) fill(brush, path, colour);
}

function pathFor(paths: Map<string, Path2D>, colour: string): Path2D {
  const path = paths.get(colour) ?? new Path2D();
  paths.set(colour, path);
  return path;
}

function paintTurret({ brush, sky }: Site, at: Point): void {
  const { main, trim } = teamAt(at);
  const corners = Array.from({ length: 8 }, (_, corner) =>
    stepFrom(at, ((corner + 0.5) * TURN) / 8, 0.85),
  );
  if (sky.gloom > 0.2) glow(brush, at, 2.4, "#ffc978", 0.55);
  stroke(
    brush,
    line(at, { x: at.x + sky.shadow.x * 0.5, y: at.y + sky.shadow.y * 0.5 }),
    faded(INK, 0.35),
    1.7,
  );
  stroke(brush, polygon(corners), INK, 0.12);
  corners.forEach((corner, index) => {
    const panel = polygon([at, corner, itemAt(corners, (index + 1) % 8)]);
    fill(brush, panel, index % 2 === 0 ? main : trim);
    fill(brush, panel, index < 3 || index === 7 ? faded(sky.shade, 0.32) : faded(WHITE, 0.08));
  });
  fill(brush, circle(at, 0.13), GOLD);
}
