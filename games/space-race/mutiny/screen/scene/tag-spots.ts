/** Finds each name tag a spot near its rocket, where it hides no other tag and as little as can be. */
import { distance, itemAt, range, sum } from "#kit/rules";
import type { PointData, Size } from "pixi.js";

export type Box = PointData & Size;

/** Where a tag may go: so many tags' heights up or down, and quarters of its width to a side. */
const ROWS = range(19).map((row) => row - 9);
const SIDESTEPS = range(15).map((step) => (step - 7) / 4);
const GAP = 3;

/** What it costs to hide a square unit of something, against one unit further from the rocket. */
const COST = { tag: 10, rocket: 0.3, landmark: 0.03 };

interface Scenery {
  /** Centred on the origin. */
  screen: Size;
  /** By seat, as the tags are. */
  rockets: readonly Box[];
  landmarks: readonly Box[];
}

export function spotTags(tags: readonly Size[], { screen, rockets, landmarks }: Scenery): Box[] {
  const placed: Box[] = [];
  for (const [seat, { width, height }] of tags.entries()) {
    const rocket = itemAt(rockets, seat);
    const pitch = height + GAP;
    // Rows are the same for all, so that a crowd's tags stack neatly.
    const ownRow = Math.round((rocket.y - screen.height / 2 + pitch / 2) / pitch);
    let best = { cost: Infinity, box: rocket };
    for (const row of ROWS) {
      for (const sidestep of SIDESTEPS) {
        const x = rocket.x + sidestep * width;
        const y = screen.height / 2 + (ownRow + row - 0.5) * pitch;
        const box = keptOn(screen, { x, y, width, height });
        const reach = distance(box, { x: rocket.x, y: rocket.y - GAP });
        if (reach >= best.cost) continue;
        const hidden = (others: readonly Box[]): number =>
          sum(others.map((it) => overlap(box, it)));
        const cost =
          reach +
          hidden(placed) * COST.tag +
          hidden(rockets) * COST.rocket +
          hidden(landmarks) * COST.landmark;
        if (cost < best.cost) best = { cost, box };
      }
    }
    placed.push(best.box);
  }
  return placed;
}

export function keptOn(screen: Size, box: Box): Box {
  const within = (at: number, room: number): number => Math.max(-room / 2, Math.min(room / 2, at));
  const x = within(box.x, screen.width - box.width - GAP);
  return { ...box, x, y: within(box.y, screen.height - box.height - GAP) };
}

function overlap(one: Box, other: Box): number {
  const across = (one.width + other.width) / 2 + GAP - Math.abs(one.x - other.x);
  const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y);
  return Math.max(0, across) * Math.max(0, down);
}
