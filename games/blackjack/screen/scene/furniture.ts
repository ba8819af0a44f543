import { range } from "#kit/rules";
import {
  BLACK,
  blend,
  circle,
  faded,
  fill,
  INK,
  ORIGIN,
  roundedBox,
  stamp,
  stroke,
  WHITE,
  type Brush,
} from "#kit/screen";
import { FACE_DOWN } from "../../rules/cards.ts";
import { cardArt } from "./card-art.ts";
import { DENOMINATIONS } from "./chip-art.ts";
import type { Box } from "./layout.ts";
import { BRASS, GOLD, IVORY } from "./palette.ts";
import type { Art } from "./piece.ts";
import { SPADE } from "./suits.ts";

/** The shoe's mouth points this way, towards the players. */
export const SHOE_TILT = 0.9;

export function paintShoe(brush: Brush, { x, y, width }: Box): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(SHOE_TILT);
  brush.scale(width / 100, width / 100);
  fill(brush, roundedBox({ x: 6, y: -8 }, 130, 190, 16), faded(BLACK, 0.3));
  fill(brush, roundedBox({ x: 0, y: -14 }, 122, 184, 12), "#2a1216");
  paintCardBack(brush, 0, 12);
  const lid = roundedBox({ x: 0, y: -46 }, 122, 124, 12);
  fill(
    brush,
    lid,
    blend(brush.createLinearGradient(-61, 0, 61, 0), ["#94512d", "#6b3420", "#4a2017"]),
  );
  stroke(brush, lid, BRASS, 3);
  fill(brush, roundedBox({ x: 0, y: -48 }, 92, 92, 4), IVORY);
  for (const edge of range(18)) {
    stroke(brush, new Path2D(`M-45 ${edge * 5 - 90}h90`), faded(INK, 0.3), 1.2);
  }
  fill(brush, roundedBox({ x: 0, y: -78 }, 96, 38, 4), "#2a1216");
  stamp(brush, SPADE, { x: 0, y: -78 }, 24, BRASS);
  brush.restore();
}

export function paintDiscards(brush: Brush, { x, y, width }: Box): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(-0.3);
  brush.scale(width / 100, width / 100);
  const tray = roundedBox(ORIGIN, 128, 168, 14);
  fill(brush, tray, faded(BLACK, 0.28));
  stroke(brush, tray, BRASS, 3);
  for (const level of range(4)) {
    brush.rotate(level % 2 === 0 ? 0.05 : -0.06);
    paintCardBack(brush, 0, 3 - level * 2);
  }
  brush.restore();
}

/** The dealer's chips, on edge in their grooves. */
export function paintRack(brush: Brush, { x, y, width, height }: Box): void {
  const tray = roundedBox({ x, y }, width, height, height / 7);
  fill(
    brush,
    roundedBox({ x, y: y + height / 14 }, width + 4, height, height / 6),
    faded(BLACK, 0.3),
  );
  fill(brush, tray, "#1c1116");
  stroke(brush, tray, BRASS, height / 26);
  const grooves =
    width > height * 3 ? [...DENOMINATIONS, ...DENOMINATIONS.toReversed()] : DENOMINATIONS;
  const pitch = (width - height / 5) / grooves.length;
  const thickness = height / 13;
  grooves.forEach(({ colour }, groove) => {
    const middle = x + (groove - (grooves.length - 1) / 2) * pitch;
    const sheen = blend(brush.createLinearGradient(middle - pitch / 2, 0, middle + pitch / 2, 0), [
      faded(BLACK, 0.5),
      faded(WHITE, 0.18),
      faded(BLACK, 0.55),
    ]);
    for (const level of range(11 - ((groove * 3) % 4))) {
      const at = { x: middle, y: y + (level - 5) * thickness };
      const chip = roundedBox(at, pitch * 0.88, thickness * 0.86, 1);
      const spot = { ...at, x: middle + Math.sin(level * 2.2 + groove) * pitch * 0.28 };
      fill(brush, chip, colour);
      fill(brush, roundedBox(spot, pitch * 0.2, thickness * 0.86, 0), IVORY);
      fill(brush, chip, sheen);
    }
  });
}

export function bettingSpotArt(radius: number): Art {
  return {
    id: "betting spot",
    size: { width: 104, height: 104 },
    scale: radius / 50,
    paint(brush) {
      fill(brush, circle(ORIGIN, 50), faded(BLACK, 0.12));
      stroke(brush, circle(ORIGIN, 50), faded(GOLD, 0.7), 3);
      stroke(brush, circle(ORIGIN, 43), faded(GOLD, 0.35), 1.5);
      stamp(brush, SPADE, ORIGIN, 38, faded(GOLD, 0.3));
    },
  };
}

function paintCardBack(brush: Brush, x: number, y: number): void {
  brush.save();
  brush.translate(x, y);
  cardArt(FACE_DOWN, 100).paint(brush);
  brush.restore();
}
