import {
  badgeLook,
  BLACK,
  blend,
  common,
  faded,
  fill,
  font,
  INK,
  ORIGIN,
  paintBadge,
  roundedBox,
  stroke,
  WHITE,
  write,
  type Brush,
  type SeatLook,
} from "#kit/screen";
import type { Size } from "pixi.js";
import { GOLD, IVORY } from "./palette.ts";
import type { Art } from "./piece.ts";

export interface Livery {
  readonly ground: string;
  readonly ink: string;
}

/** Words on a lozenge, which are squeezed if they would overrun `room`. */
export function tagArt(words: string, { ground, ink }: Livery, height: number, room: number): Art {
  const size = height * 0.74;
  return {
    id: `tag ${ground} ${ink} ${words}`,
    size: { width: Math.min(room, (words.length + 1) * height) + 4, height: height + 6 },
    scale: 1,
    paint(brush) {
      brush.font = font(size);
      const width = Math.min(room, brush.measureText(words).width + height * 0.7);
      const lozenge = roundedBox(ORIGIN, width, height, height * 0.42);
      fill(brush, roundedBox({ x: 0, y: 1.5 }, width + 1, height, height / 2), faded(BLACK, 0.35));
      fill(brush, lozenge, ground);
      stroke(brush, lozenge, faded(WHITE, 0.45), 1);
      brush.fillStyle = ink;
      brush.fillText(words, 0, size * 0.35, width - height * 0.3);
    },
  };
}

/** The light round the hand that is being played. */
export function haloArt({ width, height }: Size): Art {
  return {
    id: "halo",
    size: { width: width + 44, height: height + 44 },
    scale: 1,
    paint(brush) {
      const outline = roundedBox(ORIGIN, width, height, Math.min(14, width / 7));
      paintAura(brush, outline, Math.min(20, width / 4));
      fill(brush, outline, faded(GOLD, 0.35));
      stroke(brush, outline, GOLD, 2);
    },
  };
}

/** This screen's seats have pale plates, and those that are due have a golden rim. */
export function plateArt(seat: SeatLook, chips: number, isDue: boolean, size: Size): Art {
  const { width, height } = size;
  return {
    id: JSON.stringify([seat, chips, isDue]),
    size: { width: width + 24, height: height + 24 },
    scale: 1,
    paint(brush) {
      const { colour } = badgeLook(seat.badge);
      const plate = roundedBox(ORIGIN, width, height, height / 2);
      const ground = seat.isMine ? [WHITE, "#eadfc4"] : ["#2e2a5e", INK];
      if (isDue) paintAura(brush, plate, height / 4);
      fill(brush, roundedBox({ x: 0, y: 2 }, width + 2, height, height / 2), faded(BLACK, 0.35));
      fill(brush, plate, blend(brush.createLinearGradient(0, -height / 2, 0, height / 2), ground));
      stroke(brush, plate, isDue ? GOLD : faded(colour, 0.75), isDue ? height / 11 : 1.2);

      const radius = Math.min(height * 0.38, width * 0.11);
      const badge = { x: -width / 2 + radius + height * 0.12, y: 0 };
      paintBadge(brush, seat, badge, radius);

      const left = badge.x + radius + height * 0.1;
      const lettering = Math.min(height * 0.42, Math.max(10, width * 0.135));
      brush.textAlign = "left";
      brush.font = font(lettering);
      const room = width / 2 - left - height * 0.2;
      // A long name is made a little smaller, and only then squeezed.
      const scale = Math.max(0.75, Math.min(1, room / brush.measureText(seat.name).width));
      write(
        brush,
        seat.name,
        { x: left, y: -height * 0.19 },
        { size: lettering * scale, colour: seat.isMine ? INK : IVORY, room },
      );
      write(
        brush,
        common.format.number(chips),
        { x: left, y: height * 0.22 },
        { size: lettering * 0.95, colour: seat.isMine ? "#7a4a00" : GOLD },
      );
    },
  };
}

/** Layered strokes, as a canvas's shadows ignore its scale. */
export function paintAura(brush: Brush, outline: Path2D, reach: number): void {
  for (let step = 1; step <= 8; step++) {
    stroke(brush, outline, faded(GOLD, 0.08), Math.min(reach, 20) * (step / 4));
  }
}
