import { circle, faded, fill, font, INK, ORIGIN, paintBadge, roundedBox } from "#kit/screen";
import { stroke, WHITE, write, type Brush, type SeatLook } from "#kit/screen";
import { starPath } from "../../../screen/scene/ball-art.ts";

/** In CSS pixels, before any zoom. */
export const NAME_TAG = { width: 130, height: 28 };
const WIDEST_NAME = 110;

// The rest is in hundredths of a broom-length.
const BAT = new Path2D("M50-7 100-10Q150-24 158 0 150 24 100 10L50 7z");
const BANDS = new Path2D("M118-14V14M134-16V16");

export function paintBat(brush: Brush): void {
  stroke(brush, BAT, INK, 12);
  fill(brush, BAT, "#e0a565");
  stroke(brush, BANDS, "#5b5878", 7);
}

/** A badge in a collar of the side's colour. The house has a bludger's spikes for an emblem. */
export function paintBeater(brush: Brush, side: string, look: SeatLook | undefined): void {
  fill(brush, circle(ORIGIN, look?.isMine ? 84 : 76), look?.isMine ? WHITE : INK);
  fill(brush, circle(ORIGIN, 69), side);
  fill(brush, circle(ORIGIN, 54), INK);
  if (!look) return fill(brush, starPath(9, 44, 26), WHITE);
  paintBadge(brush, look, ORIGIN, 50);
}

/** With a radius of 100. */
export function paintWarning(brush: Brush, side: string): void {
  const rim = circle(ORIGIN, 100);
  fill(brush, rim, faded(side, 0.5));
  stroke(brush, rim, INK, 16);
  stroke(brush, rim, side, 10);
  brush.setLineDash([14, 38.36]);
  stroke(brush, rim, WHITE, 10);
}

/** White for a beater at this screen, as a seeker's own name is. */
export function paintNameTag(
  brush: Brush,
  name: string,
  side: string,
  look: SeatLook | undefined,
): void {
  brush.font = font(14);
  const width = Math.min(brush.measureText(name).width, WIDEST_NAME) + 14;
  const plate = roundedBox(ORIGIN, width, 20, 10);
  stroke(brush, plate, look?.isMine ? side : INK, 4);
  fill(brush, plate, look?.isMine ? WHITE : side);
  write(brush, name, ORIGIN, { size: 14, colour: INK, room: WIDEST_NAME });
}
