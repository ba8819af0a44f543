import { lengthOf, type Body, type Point } from "./geometry.ts";

/** Takes a body `grip` of the way to flying along `heading` at `speed`. No heading is a stop. */
export function steer(body: Body, heading: Point, speed: number, grip: number): void {
  const scale = speed / (lengthOf(heading.x, heading.y) || 1);
  body.vx += (heading.x * scale - body.vx) * grip;
  body.vy += (heading.y * scale - body.vy) * grip;
}

/** Adds to `heading` a pull of this strength from one point towards another. Below 0 it pushes. */
export function pull(heading: Point, from: Point, to: Point, strength: number): void {
  const scale = strength / (lengthOf(to.x - from.x, to.y - from.y) || 1);
  heading.x += (to.x - from.x) * scale;
  heading.y += (to.y - from.y) * scale;
}
