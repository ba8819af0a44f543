import { itemAt, range, type Point } from "#kit/rules";
import { faded, glow, makeChance, pick, type Brush } from "#kit/screen";
import type { Size } from "pixi.js";
import { GARDEN } from "../../rules/circuit.ts";
import { MIDDLE } from "./camera.ts";
import type { Season } from "./seasons.ts";
import { dab } from "./shapes.ts";

const TUFTS_A_SQUARE = 2.4;
const STRIPE_WIDTH = 1;

export function paintLongGrass(brush: Brush, { grass, litter }: Season, extent: Size): void {
  const chance = makeChance(7);
  const { width, height } = extent;
  const corner = { x: MIDDLE.x - width / 2, y: MIDDLE.y - height / 2 };
  const strew = (density: number): Point[] =>
    range(Math.round(width * height * density)).map(() => ({
      x: corner.x + chance() * width,
      y: corner.y + chance() * height,
    }));

  brush.fillStyle = grass[1];
  brush.fillRect(corner.x, corner.y, width, height);
  for (const spot of strew(0.035)) glow(brush, spot, 2 + chance() * 3, pick(grass, chance), 0.5);
  // Dark tufts go first and pale ones last, which gives the grass depth.
  for (const [shade, share] of [
    [0, 1],
    [2, 1],
    [3, 0.35],
  ] as const) {
    brush.fillStyle = grass[shade];
    for (const { x, y } of strew(TUFTS_A_SQUARE * share)) {
      const tall = 0.4 + chance() * 0.35;
      const lean = 0.16 * Math.sin(x * 0.5 + y * 0.3) + 0.1;
      brush.beginPath();
      brush.moveTo(x - 0.13, y);
      brush.lineTo(x - 0.22 + lean, y - tall * 0.75);
      brush.lineTo(x - 0.03, y - 0.12);
      brush.lineTo(x + lean, y - tall);
      brush.lineTo(x + 0.06, y - 0.1);
      brush.lineTo(x + 0.24 + lean, y - tall * 0.65);
      brush.lineTo(x + 0.12, y);
      brush.fill();
    }
  }
  for (const colour of litter) dab(brush, strew(0.09), 0.07, colour);
}

/** The whole garden as it would look if it were all mown. */
export function paintMownGrass(brush: Brush, { mown, grass }: Season): void {
  const chance = makeChance(11);
  for (const stripe of range(GARDEN.width / STRIPE_WIDTH)) {
    brush.fillStyle = itemAt(mown, stripe % 2);
    brush.fillRect(stripe * STRIPE_WIDTH, 0, STRIPE_WIDTH * 2, GARDEN.height);
  }
  brush.fillStyle = faded(grass[2], 0.25);
  for (let speck = 0; speck < 4000; speck++) {
    brush.fillRect(chance() * GARDEN.width, chance() * GARDEN.height, 0.07, 0.13);
  }
}
