/** A pad with no page, and the ways in which people move a finger over it. */
import { Pad } from "../../../client/kit/parts/sketch/pad.ts";
import { between, distance, type Point } from "../../../client/kit/parts/sketch/points.ts";
import type { Stroke } from "../../../shared/kit/works.ts";
import { randomFrom } from "../seeded.ts";

export function openPad(strokes: Stroke[] = []): { pad: Pad; reports: Stroke[][] } {
  const reports: Stroke[][] = [];
  const pad = new Pad();
  pad.strokes = strokes;
  pad.onChange = (drawing) => reports.push(drawing);
  return { pad, reports };
}

export function draw(pad: Pad, [first, ...rest]: Point[]): void {
  pad.begin(first);
  pad.move(rest);
  pad.lift();
}

export function path(...flat: number[]): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, at) => ({
    x: flat[2 * at],
    y: flat[2 * at + 1],
  }));
}

export function ring(x: number, y: number, radius: number): Point[] {
  return Array.from({ length: 61 }, (_, at) => ({
    x: x + radius * Math.cos((at * Math.PI) / 30),
    y: y + radius * Math.sin((at * Math.PI) / 30),
  }));
}

/** Loops and swerves, at `speed` units an event. It turns back at `margin` outside the paper. */
export function scribble(seed: number, events: number, speed: number, margin = 0): Point[] {
  const random = randomFrom(`scribble ${seed}`);
  const held = (value: number) => Math.min(999 + margin, Math.max(-margin, value));
  let [x, y, heading, turn] = [random.below(1000), random.below(1000), 0, 0];
  return Array.from({ length: events }, () => {
    turn = 0.9 * turn + (random.below(201) - 100) / 600;
    heading += turn;
    const next = [x + speed * Math.cos(heading), y + speed * Math.sin(heading)];
    [x, y] = next.map(held);
    if (x !== next[0] || y !== next[1]) heading += Math.PI;
    return { x, y };
  });
}

/** How far the furthest of the points is from the stroke. */
export function furthestFrom({ points }: Stroke, touched: Point[]): number {
  const line = path(...points);
  const gaps = touched.map((point) =>
    Math.min(...line.map((to, at) => gapTo(line[at - 1] ?? to, to, point))),
  );
  return Math.max(...gaps);
}

function gapTo(from: Point, to: Point, point: Point): number {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const share = Math.min(1, Math.max(0, along / (distance(from, to) ** 2 || 1)));
  return distance(point, between(from, to, share));
}
