/** Finds each name tag a spot near its rocket, where it hides no other tag and as little as can be. */
import { distance, itemAt, range } from "#kit/rules";
import type { PointData, Size } from "pixi.js";

export type Box = PointData & Size;

/** Where a tag may go: so many tags' heights up or down, and quarters of its width to a side. */
const ROWS = outwards(9);
const SIDESTEPS = outwards(7).map((step) => step / 4);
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

/** A seat with no tag gets its rocket's own spot. */
export function spotTags(
  tags: readonly (Size | undefined)[],
  { screen, rockets, landmarks }: Scenery,
): Box[] {
  const placed: Box[] = [];
  return tags.map((tag, seat) => {
    const rocket = itemAt(rockets, seat);
    if (!tag) return rocket;
    const { width, height } = tag;
    const pitch = height + GAP;
    // Rows are the same for all, so that a crowd's tags stack neatly.
    const ownRow = Math.round((rocket.y - screen.height / 2 + pitch / 2) / pitch);
    const nose = { x: rocket.x, y: rocket.y - GAP };
    let best = { cost: Infinity, box: rocket };
    for (const row of ROWS) {
      const y = screen.height / 2 + (ownRow + row - 0.5) * pitch;
      if (Math.abs(within(y, screen.height - height - GAP) - nose.y) >= best.cost) continue;
      for (const sidestep of SIDESTEPS) {
        const box = keptOn(screen, { x: rocket.x + sidestep * width, y, width, height });
        const reach = distance(box, nose);
        if (reach >= best.cost) continue;
        const amongTags = reach + hidden(box, placed) * COST.tag;
        if (amongTags >= best.cost) continue;
        const cost =
          amongTags + hidden(box, rockets) * COST.rocket + hidden(box, landmarks) * COST.landmark;
        if (cost < best.cost) best = { cost, box };
      }
    }
    placed.push(best.box);
    return best.box;
  });
}

export function keptOn(screen: Size, { x, y, width, height }: Box): Box {
  const [across, down] = [screen.width - width - GAP, screen.height - height - GAP];
  return { x: within(x, across), y: within(y, down), width, height };
}

function within(at: number, room: number): number {
  return Math.max(-room / 2, Math.min(room / 2, at));
}

/** 0, -1, 1, -2 and so on. With a near spot found first, most others are too far to be weighed. */
function outwards(most: number): number[] {
  return range(most * 2 + 1)
    .map((at) => at - most)
    .toSorted((one, other) => Math.abs(one) - Math.abs(other));
}

function hidden(box: Box, others: readonly Box[]): number {
  let area = 0;
  for (const other of others) area += overlap(box, other);
  return area;
}

function overlap(one: Box, other: Box): number {
  const across = (one.width + other.width) / 2 + GAP - Math.abs(one.x - other.x);
  if (across <= 0) return 0;
  const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y);
  return across * Math.max(0, down);
}
