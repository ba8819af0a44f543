/** A bot's map of a circuit: rows of spots across the course, a row for each length of it. */
import { between, gapTo, itemAt, range, remembered, type Point } from "#kit/rules";
import type { Circuit } from "./circuit.ts";
import { courseOf } from "./course.ts";
import { isMuddy, wallsNear } from "./ground.ts";

const LANES = [-1.45, -1.15, -0.55, 0, 0.55, 1.15, 1.45];
/** How far from anything that blocks a bot likes to keep its middle. */
const BERTH = 0.62;

const rowsOf = remembered(chart);

/** The spots across the course this far along it, without those that are blocked. */
export function spotsAt(circuit: Circuit, along: number): readonly Point[] {
  const rows = rowsOf(circuit);
  return itemAt(rows, Math.round(along) % rows.length);
}

export function isTight(circuit: Circuit, point: Point): boolean {
  return wallsNear(circuit, point).some((wall) => gapTo(wall, point) < BERTH);
}

function chart(circuit: Circuit): Point[][] {
  const { stretches, length: lap } = courseOf(circuit);
  return range(Math.round(lap)).map((along) => {
    const at = stretches.findLastIndex(({ start }) => start <= along);
    const { from, to, way, start, length } = itemAt(stretches, at);
    const { x, y } = between(from, to, (along - start) / length);
    return LANES.map((lane) => ({ x: x - way.y * lane, y: y + way.x * lane })).filter(
      (spot) => !isTight(circuit, spot) && !isMuddy(circuit, spot),
    );
  });
}
