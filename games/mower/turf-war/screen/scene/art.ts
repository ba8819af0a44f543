import { range } from "#kit/rules";
import {
  circle,
  faded,
  fill,
  INK,
  makeChance,
  ORIGIN,
  roundedBox,
  stroke,
  TURN,
  WHITE,
  type Brush,
} from "#kit/screen";
import { GARDEN } from "../../../rules/circuit.ts";
import { part } from "../../../screen/scene/mower-art.ts";
import { paintAt } from "../../../screen/scene/shapes.ts";
import type { PrizeKind } from "../../rules/schema.ts";

const RED = "#f0362b";
const TUFTS = 3500;

/** In hundredths of a mower-length, standing up. */
export const PAINT_PRIZE: Record<PrizeKind, (brush: Brush) => void> = {
  gnome(brush) {
    for (const x of [-20, 20]) part(brush, roundedBox({ x, y: 78 }, 36, 16, 8), "#5a3a20");
    part(brush, "M-38 70Q-46 10 0 5 46 10 38 70z", "#1fc795");
    part(brush, circle({ x: 0, y: -4 }, 28), "#ffcfa8");
    part(brush, "M-30 0Q0 14 30 0 30 40 0 60-30 40-30 0", WHITE);
    part(brush, "M-34-16Q-20-60 10-92 14-50 34-16 0-28-34-16", RED);
    for (const x of [-13, 13]) fill(brush, circle({ x, y: -9 }, 4), INK);
    fill(brush, circle({ x: 0, y: 3 }, 9), "#ff8f80");
  },
  petrol(brush) {
    part(brush, "M-34-40-62-70-48-82-18-54z", "#c9cfe0");
    part(brush, "M-50-24-18-62H40Q52-62 52-50V62Q52 74 40 74H-38Q-50 74-50 62z", RED);
    fill(brush, roundedBox({ x: 14, y: -42 }, 48, 14, 7), INK);
    fill(brush, new Path2D("M0-18C14 2 25 16 25 32A25 25 0 0 1-25 32C-25 16-14 2 0-18"), WHITE);
  },
};

/** The blade's whole reach, in greys, to be tinted. It is 200 across. */
export function paintDeck(brush: Brush): void {
  fill(brush, circle(ORIGIN, 96), "#585858");
  for (const blade of range(3)) {
    paintAt(brush, ORIGIN, (blade * TURN) / 3, () =>
      fill(brush, new Path2D("M0 0Q50-30 90-8 88 22 76 46 50 10 0 0"), WHITE),
    );
  }
  stroke(brush, circle(ORIGIN, 95), faded(INK, 0.8), 7);
}

/** Goes over the stripes, so that they look like grass and not paint. */
export function paintStubble(brush: Brush): void {
  const chance = makeChance(17);
  brush.lineWidth = 0.045;
  for (const shade of [faded("#0c5a22", 0.34), faded(WHITE, 0.2)]) {
    brush.strokeStyle = shade;
    for (let tuft = 0; tuft < TUFTS; tuft++) {
      const [x, y] = [chance() * GARDEN.width, chance() * GARDEN.height];
      brush.beginPath();
      brush.moveTo(x - 0.07, y - 0.08 - chance() * 0.1);
      brush.lineTo(x, y);
      brush.lineTo(x + 0.08, y - 0.08 - chance() * 0.1);
      brush.stroke();
    }
  }
}
