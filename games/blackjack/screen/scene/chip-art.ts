import { range } from "#kit/rules";
import {
  BLACK,
  circle,
  faded,
  fill,
  INK,
  ORIGIN,
  stroke,
  TURN,
  write,
  type Brush,
} from "#kit/screen";
import { IVORY } from "./palette.ts";
import type { Art } from "./piece.ts";

export const DENOMINATIONS = [
  { value: 500, colour: "#8f5bea" },
  { value: 100, colour: "#2b2850" },
  { value: 50, colour: "#f08a24" },
  { value: 10, colour: "#e0374b" },
  { value: 1, colour: "#2f7de1" },
] as const;

const RADIUS = 20;
const THICKNESS = 3;
const TALLEST = 5;

/** The top chip bears the whole amount, as a label beside it would not fit on a phone. */
export function stackArt(amount: number, diameter: number, digits = String(amount)): Art {
  return {
    id: `stack ${amount} ${digits}`,
    size: { width: 48, height: 64 },
    scale: diameter / (RADIUS * 2),
    paint(brush) {
      const colours = coloursOf(amount).slice(0, TALLEST);
      brush.translate(0, (colours.length * THICKNESS) / 2);
      fill(brush, circle({ x: 0, y: 2 }, RADIUS + 1.5), faded(BLACK, 0.3));
      colours.forEach((colour, level) => paintChip(brush, colour, level));
      fill(brush, circle(ORIGIN, 15), IVORY);
      write(brush, digits, ORIGIN, { size: Math.min(21, 48 / digits.length), colour: INK });
    },
  };
}

function coloursOf(amount: number): string[] {
  let left = amount;
  return DENOMINATIONS.flatMap(({ value, colour }) => {
    const count = Math.floor(left / value);
    left %= value;
    return range(count).map(() => colour);
  });
}

/** Leaves the brush on top of the chip, ready for the next. */
function paintChip(brush: Brush, colour: string, level: number): void {
  for (const isSide of [true, false]) {
    fill(brush, circle(ORIGIN, RADIUS), colour);
    brush.save();
    brush.lineCap = "butt";
    brush.rotate(level * 0.5);
    brush.setLineDash([0.06, 1 / 6 - 0.06].map((share) => share * TURN * (RADIUS - 2)));
    stroke(brush, circle(ORIGIN, RADIUS - 2), IVORY, 4);
    brush.restore();
    if (!isSide) continue;
    fill(brush, circle(ORIGIN, RADIUS), faded(BLACK, 0.35));
    brush.translate(0, -THICKNESS);
  }
}
