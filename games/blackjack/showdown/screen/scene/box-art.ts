/** A player's box on the felt, and the lettering on it. */
import {
  badgeLook,
  BLACK,
  blend,
  faded,
  fill,
  font,
  INK,
  ORIGIN,
  paintBadge,
  roundedBox,
  stamp,
  stroke,
  WHITE,
  write,
  type SeatLook,
} from "#kit/screen";
import type { Size } from "pixi.js";
import { paintAura } from "../../../screen/scene/label-art.ts";
import { GOLD } from "../../../screen/scene/palette.ts";
import type { Art } from "../../../screen/scene/piece.ts";

const CROWN = "M2 7l5.5 5L12 4l4.5 8L22 7l-2 13H4z";

/** The height of the band that bears the name. */
export function bandOf({ width, height }: Size): number {
  return Math.round(Math.min(height * 0.29, width * 0.15));
}

function outlineOf(size: Size): Path2D {
  return roundedBox(ORIGIN, size.width, size.height, bandOf(size) * 0.4);
}

/** The name is on a band of the player's colour, to be found from across a room. */
export function boxArt(seat: SeatLook, size: Size): Art {
  const { width, height } = size;
  return {
    id: JSON.stringify(seat),
    size: { width: width + 8, height: height + 8 },
    scale: 1,
    paint(brush) {
      const { colour } = badgeLook(seat.badge);
      const [band, outline] = [bandOf(size), outlineOf(size)];
      const y = (band - height) / 2;
      const down = brush.createLinearGradient(0, -height / 2, 0, height / 2);
      fill(brush, outline, blend(down, [faded(BLACK, 0.5), faded(BLACK, 0.16)]));
      brush.save();
      brush.clip(outline);
      const strip = roundedBox({ x: 0, y }, width, band, 0);
      const sheen = brush.createLinearGradient(0, -height / 2, 0, y + band / 2);
      fill(brush, strip, colour);
      fill(brush, strip, blend(sheen, [faded(WHITE, 0.4), faded(WHITE, 0.08)]));
      brush.restore();
      if (seat.isMine) stroke(brush, outline, WHITE, Math.max(2.5, band / 12));
      else stroke(brush, outline, faded(colour, 0.6), Math.max(1, band / 30));
      paintBadge(brush, seat, { x: band * 0.54 - width / 2, y: y + band * 0.06 }, band * 0.39);

      const room = width - band * 1.3;
      brush.textAlign = "left";
      brush.font = font(band * 0.76);
      // A long name is made a little smaller, and only then squeezed.
      const scale = Math.max(0.82, Math.min(1, room / brush.measureText(seat.name).width));
      const lettering = { size: band * 0.76 * scale, colour: INK, room };
      write(brush, seat.name, { x: band * 1.1 - width / 2, y }, lettering);
    },
  };
}

/** The light round whoever is still thinking, or is being talked about. */
export function spotlightArt(size: Size): Art {
  return {
    id: "spotlight",
    size: { width: size.width + 44, height: size.height + 44 },
    scale: 1,
    paint(brush) {
      const outline = outlineOf(size);
      paintAura(brush, outline, bandOf(size) * 0.3);
      stroke(brush, outline, GOLD, bandOf(size) * 0.16);
      fill(brush, outline, faded(GOLD, 0.4));
    },
  };
}

export function letteringArt(words: string, colour: string, size: number, room: number): Art {
  return {
    id: `lettering ${colour} ${words}`,
    size: { width: Math.round(room + size / 2), height: Math.round(size * 1.7) },
    scale: 1,
    paint: (brush) => write(brush, words, ORIGIN, { size, colour, room, outline: faded(INK, 0.5) }),
  };
}

export function crownArt(side: number): Art {
  return {
    id: "crown",
    size: { width: side, height: side },
    scale: 1,
    paint: (brush) => stamp(brush, CROWN, ORIGIN, side, GOLD),
  };
}
