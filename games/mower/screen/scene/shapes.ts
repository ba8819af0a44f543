import { between, distance, range, type Point, type Wall } from "#kit/rules";
import { angleOf, stepFrom, TURN, type Brush, type Chance } from "#kit/screen";

/** A wall's shape, made larger all round by `growth`. */
export function capsule({ from, to, radius }: Wall, growth = 0): Path2D {
  const angle = angleOf(from, to);
  const reach = Math.max(0, radius + growth);
  const path = new Path2D();
  path.arc(from.x, from.y, reach, angle + TURN / 4, angle - TURN / 4);
  path.arc(to.x, to.y, reach, angle - TURN / 4, angle + TURN / 4);
  path.closePath();
  return path;
}

/** Evenly spaced points along a line, with both its ends. */
export function pointsAlong(from: Point, to: Point, spacing: number): Point[] {
  const steps = Math.max(1, Math.round(distance(from, to) / spacing));
  return range(steps + 1).map((step) => between(from, to, step / steps));
}

/** Evenly spaced points round a wall, `inset` within its edge. */
export function pointsRound({ from, to, radius }: Wall, inset: number, spacing: number): Point[] {
  const reach = Math.max(0.01, radius - inset);
  const length = distance(from, to);
  const half = length + reach * Math.PI;
  const steps = Math.ceil(half / spacing);
  const side = (start: Point, end: Point, angle: number): Point[] =>
    range(steps).map((step) => {
      const gone = (step / steps) * half;
      if (gone < length) return stepFrom(between(start, end, gone / length), angle, reach);
      return stepFrom(end, angle + (gone - length) / reach, reach);
    });
  const angle = angleOf(from, to);
  return [...side(from, to, angle - TURN / 4), ...side(to, from, angle + TURN / 4)];
}

/** About `density` points to the square unit, at least `inset` within a wall's edge. */
export function pointsIn(wall: Wall, inset: number, density: number, chance: Chance): Point[] {
  const { from, to, radius } = wall;
  const area = radius * (2 * distance(from, to) + Math.PI * radius);
  const reach = Math.max(0, radius - inset);
  return range(Math.round(area * density)).map(() =>
    stepFrom(between(from, to, chance()), chance() * TURN, reach * Math.sqrt(chance())),
  );
}

/** One fill each: a path of thousands of overlapping discs is far slower to rasterise. */
export function dab(brush: Brush, points: readonly Point[], radius: number, colour: string): void {
  brush.fillStyle = colour;
  for (const { x, y } of points) {
    brush.beginPath();
    brush.arc(x, y, radius, 0, TURN);
    brush.fill();
  }
}

/** Paints with the origin moved to `at` and the x axis turned to `angle`. */
export function paintAt(brush: Brush, at: Point, angle: number, paint: () => void): void {
  brush.save();
  brush.translate(at.x, at.y);
  brush.rotate(angle);
  paint();
  brush.restore();
}
