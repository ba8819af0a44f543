import type { Point } from "#kit/rules";

/** Where a name would be, by its middle. */
export interface Plate extends Point {
  readonly width: number;
  readonly mower: Point;
  readonly isShown: boolean;
}

/** Whether it would meet another name, or cover another mower. A name is `height` high. */
export function isInScrum(plate: Plate, all: readonly Plate[], height: number): boolean {
  // Coming back takes more room than staying, or a name would flicker.
  const margin = plate.isShown ? 0 : height / 3;
  const meets = ({ x, y }: Point, across: number, down: number): boolean =>
    Math.abs(x - plate.x) < (plate.width + across) / 2 + margin &&
    Math.abs(y - plate.y) < (height + down) / 2 + margin;
  return all.some(
    (other) => other !== plate && (meets(other, other.width, height) || meets(other.mower, 0, 0)),
  );
}
