import type { PointData } from "pixi.js";
import { badgeLook } from "../../badges.ts";
import { faceMarks } from "../../face-marks.ts";
import { HOLLOW } from "../../face-parts.ts";
import type { Brush } from "./easel.ts";
import { circle, fill, INK, stamp, stroke, WHITE } from "./paint.ts";
import type { SeatLook } from "./scene.ts";

const HEAD = { x: 50, y: 49, radius: 43 };

/** A player's face and emblem. `radius` is the head's, and a hat may reach half as far again. */
export function paintBadge(
  brush: Brush,
  { badge, face }: Pick<SeatLook, "badge" | "face">,
  at: PointData,
  radius: number,
): void {
  const { colour, emblem } = badgeLook(badge);
  if (!face) {
    stroke(brush, circle(at, radius), INK, radius / 4);
    fill(brush, circle(at, radius), colour);
    return stamp(brush, emblem, at, radius * 1.4, INK);
  }
  brush.save();
  brush.translate(at.x, at.y);
  brush.scale(radius / HEAD.radius, radius / HEAD.radius);
  brush.translate(-HEAD.x, -HEAD.y);
  for (const mark of faceMarks(badge, face)) {
    const path = new Path2D(mark.d);
    if (mark.fill !== HOLLOW) fill(brush, path, mark.fill);
    if (mark.width > 0) stroke(brush, path, mark.stroke, mark.width);
  }
  brush.translate(62, 58);
  brush.scale(1.7, 1.7);
  stroke(brush, new Path2D(emblem), INK, 5);
  fill(brush, new Path2D(emblem), WHITE);
  brush.restore();
}
