import { distance, itemAt } from "#kit/rules";
import { blend, faded, fill, roundedBox, stamp, stroke, write, type Brush } from "#kit/screen";
import type { PointData } from "pixi.js";
import { JUMPS } from "../../rules/board.ts";
import { FLAME } from "../flame.ts";
import { arcFrom, crowding, leastBy, pointsAlong, type Arc, type Arcs } from "./arcs.ts";
import { heading, type Layout } from "./layout.ts";
import { jumpColour } from "./palette.ts";
import { PAD_RADIUS } from "./track.ts";

const NIGHT = "#0d0b28";
const ARROWHEAD = new Path2D("M0-8 8 9 0 5-8 9z");

/** An arrow from each hole to where it leads. */
export function paintArcs(brush: Brush, arcs: Arcs): void {
  for (const [from, { to }] of JUMPS) paintArc(brush, arcFrom(arcs, from), jumpColour(from, to));
}

/** A tag on each arc with the fuel that it burns, in the first clear spot out of the hole. */
export function paintBurns(brush: Brush, layout: Layout, arcs: Arcs): void {
  const tags: PointData[] = [];
  for (const [from, { to, burn }] of JUMPS) {
    const arc = arcFrom(arcs, from);
    const at = leastBy(
      pointsAlong(arc).filter((point) => distance(point, arc.start) > PAD_RADIUS),
      (point) =>
        crowding(point, layout.squares, 54) +
        crowding(point, tags, 52) * 1.2 +
        crowding(point, [arc.end], 75) +
        distance(point, arc.start) / 9,
    );
    tags.push(at);
    paintBurn(brush, at, burn, jumpColour(from, to));
  }
}

function paintArc(brush: Brush, arc: Arc, colour: string): void {
  const { start, end } = arc;
  const points = pointsAlong(arc).filter((point) => distance(point, end) > PAD_RADIUS + 5);
  const line = new Path2D();
  for (const { x, y } of points) line.lineTo(x, y);
  // Faint in mid-course, where it only crosses the board, and strong at the ends.
  const strengths = [0.85, 0.42, 0.42, 0.85].map((alpha) => faded(colour, alpha));
  stroke(brush, line, faded(colour, 0.08), 10);
  stroke(
    brush,
    line,
    blend(brush.createLinearGradient(start.x, start.y, end.x, end.y), strengths),
    2.6,
  );

  const tip = itemAt(points, points.length - 1);
  brush.save();
  brush.translate(tip.x, tip.y);
  brush.rotate(heading(tip, end));
  fill(brush, ARROWHEAD, colour);
  brush.restore();
}

function paintBurn(brush: Brush, at: PointData, burn: number, colour: string): void {
  const width = burn < 10 ? 39 : 49;
  const tag = roundedBox(at, width, 24, 12);
  fill(brush, tag, NIGHT);
  stroke(brush, tag, faded(colour, 0.6), 1.4);
  stamp(brush, FLAME, { x: at.x - width / 2 + 12, y: at.y }, 15, colour);
  write(brush, String(burn), { x: at.x + 7.5, y: at.y }, { size: 20, colour });
}
