import {
  circle,
  faded,
  fill,
  INK,
  ORIGIN,
  roundedBox,
  stepFrom,
  stroke,
  WHITE,
  type Brush,
} from "#kit/screen";
import type { BrandId } from "../../rules/brands.ts";
import { GOLD } from "./seasons.ts";
import { dab } from "./shapes.ts";

// All in hundredths of a mower-length, facing right.

const STEEL = "#c9cfe0";
const IRON = "#4a4766";

export function part(brush: Brush, shape: Path2D | string, colour: string): void {
  const path = new Path2D(shape);
  stroke(brush, path, INK, 8);
  fill(brush, path, colour);
}

function axle(brush: Brush, x: number, reach: number, length: number, width: number): void {
  for (const y of [-reach, reach]) {
    part(brush, roundedBox({ x, y }, length, width, 6), "#26233c");
    brush.fillStyle = "#6b6788";
    for (let tread = 5 - length / 2; tread < length / 2 - 4; tread += 9) {
      brush.fillRect(x + tread, y - width / 2 + 2, 3, width - 4);
    }
  }
}

function lamps(brush: Brush, x: number, y: number): void {
  dab(
    brush,
    [
      { x, y },
      { x, y: -y },
    ],
    6,
    "#fff6c9",
  );
}

export const PAINT_BRAND: Record<BrandId, (brush: Brush, colour: string) => void> = {
  /** A dart, with a wing at each end. */
  zoomer(brush, colour) {
    part(brush, circle({ x: 4, y: 0 }, 36), STEEL);
    axle(brush, -34, 37, 36, 18);
    axle(brush, 40, 28, 22, 11);
    part(brush, "M58-26 68-20V20L58 26z", WHITE);
    part(brush, "M-54-26H-8Q40-20 74 0 40 20-8 26H-54z", colour);
    stroke(brush, new Path2D("M18 0H62"), INK, 7);
    part(brush, "M-72-42-54-36V36L-72 42z", colour);
  },
  /** Square, on six fat tyres, with a roll bar. */
  gripwell(brush, colour) {
    for (const x of [-42, -2, 38]) axle(brush, x, 40, 32, 22);
    part(brush, roundedBox(ORIGIN, 122, 62, 10), colour);
    stroke(brush, new Path2D("M30-14V14M41-14V14"), INK, 5);
    lamps(brush, 55, 19);
    part(brush, roundedBox({ x: -50, y: 0 }, 9, 68, 4), STEEL);
  },
  /** A tractor, behind a toothed cutter bar. */
  thicket(brush, colour) {
    part(brush, "M48-48 74-40 60-30 74-20 60-10 74 0 60 10 74 20 60 30 74 40 48 48z", STEEL);
    axle(brush, -32, 41, 54, 24);
    axle(brush, 28, 31, 24, 14);
    part(brush, "M-58-34H-8L2-23H52V23H2L-8 34H-58z", colour);
    stroke(brush, new Path2D("M24 8H44"), INK, 5);
    part(brush, circle({ x: 34, y: -12 }, 5), IRON);
  },
  /** Round, with a flower on its bonnet and a basket behind. */
  daisy(brush, colour) {
    part(brush, roundedBox({ x: -56, y: 0 }, 32, 56, 10), "#dcae68");
    stroke(brush, new Path2D("M-65-20V20M-56-22V22"), "#8a5a2a", 3);
    axle(brush, -26, 37, 30, 15);
    axle(brush, 36, 32, 22, 13);
    part(brush, "M-46 0C-46-48 66-50 66 0S-46 48-46 0", colour);
    const heart = { x: 38, y: 0 };
    const petals = [0, 1, 2, 3, 4, 5].map((petal) => stepFrom(heart, (petal * Math.PI) / 3, 12));
    dab(brush, petals, 9, INK);
    dab(brush, petals, 7, WHITE);
    dab(brush, [heart], 7, "#f5a300");
  },
};

export function paintDriver(brush: Brush, colour: string): void {
  part(brush, roundedBox({ x: -27, y: 0 }, 26, 42, 9), IRON);
  stroke(brush, new Path2D("M10-13Q18 0 10 13"), INK, 7);
  const arms = new Path2D("M8-12-16-19V19L8 12");
  stroke(brush, arms, INK, 15);
  stroke(brush, arms, WHITE, 8);
  part(brush, circle({ x: -16, y: 0 }, 15), colour);
  stroke(brush, new Path2D("M-7-8Q-2 0-7 8"), INK, 6);
  dab(brush, [{ x: -20, y: -5 }], 4.5, faded(WHITE, 0.85));
}

export function paintRobot(brush: Brush): void {
  stroke(brush, new Path2D("M-20 0H-40"), INK, 6);
  part(brush, circle({ x: -40, y: 0 }, 5), "#ff3b30");
  part(brush, roundedBox({ x: -8, y: 0 }, 38, 46, 9), STEEL);
  fill(brush, roundedBox({ x: 0, y: 0 }, 15, 36, 6), INK);
  for (const y of [-9, 9]) fill(brush, circle({ x: 0, y }, 5), "#5df2c0");
}

/** The ring round one's own mower, with a pointer that shows which way it faces. */
export function paintHalo(brush: Brush): void {
  fill(brush, circle(ORIGIN, 98), faded(WHITE, 0.16));
  stroke(brush, circle(ORIGIN, 98), faded(INK, 0.5), 15);
  stroke(brush, circle(ORIGIN, 98), WHITE, 8);
  part(brush, "M102-22 134 0 102 22z", GOLD);
}

export function paintBeam(brush: Brush): void {
  const light = brush.createRadialGradient(-170, 0, 0, -170, 0, 340);
  light.addColorStop(0, faded("#fff2b8", 0.6));
  light.addColorStop(1, faded("#fff2b8", 0));
  fill(brush, new Path2D("M-170-18 170-140V140L-170 18z"), light);
}
