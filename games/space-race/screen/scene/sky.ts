import { range } from "#kit/rules";
import {
  blend,
  circle,
  faded,
  fill,
  glow,
  makeChance,
  ORIGIN,
  roundedBox,
  stamp,
  WHITE,
  type Brush,
} from "#kit/screen";
import type { PointData, Size } from "pixi.js";

/** Each is a band of cloud, placed in shares of the screen from its middle. */
const NEBULAE = [
  { x: -0.32, y: -0.3, slope: -0.5, colour: "#a03be0" },
  { x: 0.36, y: 0.02, slope: 0.9, colour: "#1f7be6" },
  { x: -0.08, y: 0.4, slope: 0.25, colour: "#d6368f" },
  { x: 0.34, y: -0.42, slope: 0.2, colour: "#19a6b5" },
] as const;

const STAR_COLOURS = [WHITE, "#bcd4ff", "#ffe2bd"] as const;
const GLINT = "M12 0q1 11 12 12-11 1-12 12-1-11-12-12Q11 11 12 0z";

export function paintSky(brush: Brush, size: Size): void {
  const depth = brush.createLinearGradient(0, -size.height / 2, 0, size.height / 2);
  const everything = roundedBox(ORIGIN, size.width * 2, size.height * 2, 0);
  fill(brush, everything, blend(depth, ["#0d0b28", "#090820", "#120d30"]));
  brush.save();
  brush.globalCompositeOperation = "lighter";
  paintNebulae(brush, size);
  paintStars(brush, size);
  brush.restore();
}

function paintNebulae(brush: Brush, { width, height }: Size): void {
  const random = makeChance(7);
  for (const { x, y, slope, colour } of NEBULAE) {
    glow(brush, { x: x * width, y: y * height }, width * 0.4, colour, 0.16);
    for (let puff = 0; puff < 36; puff++) {
      const along = (random() - 0.5) * 0.6;
      const aside = (random() - 0.5) * 0.16 + Math.sin(along * 14) * 0.05;
      const at = { x: (x + along) * width, y: (y + along * slope + aside) * height };
      glow(brush, at, 30 + random() * 100, colour, 0.065);
    }
  }
}

function paintStars(brush: Brush, { width, height }: Size): void {
  const random = makeChance(42);
  const anywhere = (): PointData => ({ x: (random() - 0.5) * width, y: (random() - 0.5) * height });
  for (const colour of STAR_COLOURS) {
    for (const at of range(170).map(anywhere)) {
      fill(brush, circle(at, 0.5 + random() ** 4 * 1.5), faded(colour, 0.25 + random() * 0.6));
    }
    for (const at of range(7).map(anywhere)) {
      glow(brush, at, 12, colour, 0.25);
      stamp(brush, GLINT, at, 9 + random() * 11, faded(colour, 0.85));
    }
  }
}
