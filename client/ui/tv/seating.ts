/** Who sits where in the TV's room. All lengths are in em of its smallest text. */
import { range, sum } from "../../../shared/lists.ts";

const NAME_HEIGHT = 1.4;
/** Of a face, for a hat above it. */
const HEADROOM = 0.14;
const LARGEST_FACE = 6.4;
/** With less than this for each, people start another row. */
const ELBOW_ROOM = 5.8;
/** A row of three takes no more of the floor than this for each. */
const SPRAWL = 1.25;
/** Even a group of one has room for its label. */
const LEAST_COLUMNS = 1.6;
const BETWEEN_GROUPS = 1;
/** Of a sofa, on each side. */
const ARM = 1;

export interface Floor {
  left: number;
  width: number;
  bottom: number;
  height: number;
  mostRows: number;
}

/** A face and the name under it. */
export interface Spot {
  left: number;
  bottom: number;
  width: number;
}

export interface Seating {
  face: number;
  /** Of the back row, which has the sofas. */
  backRow: number;
  groups: { left: number; width: number; sofa: number; spots: Spot[] }[];
}

/** @param groups for each group that sits together, how wide each of its names is */
export function seat(groups: readonly (readonly number[])[], floor: Floor): Seating {
  const free = floor.width - BETWEEN_GROUPS * (groups.length - 1) - 2 * ARM * groups.length;
  const columnsIn = (rows: number): number[] =>
    groups.map(({ length }) => Math.max(LEAST_COLUMNS, Math.ceil(length / rows)));
  const rows =
    range(floor.mostRows)
      .map((fewer) => fewer + 1)
      .find((tried) => free / sum(columnsIn(tried)) >= ELBOW_ROOM) ?? floor.mostRows;
  const columns = columnsIn(rows);
  const column = free / sum(columns);
  const face = Math.min(
    LARGEST_FACE,
    (floor.height / rows - NAME_HEIGHT) / (1 + HEADROOM),
    column * 0.95,
  );
  const rowHeight = face * (1 + HEADROOM) + NAME_HEIGHT;
  const backRow = floor.bottom + (floor.height + rows * rowHeight) / 2 - rowHeight;

  let edge = floor.left;
  const seated = groups.map((names, group) => {
    const room = column * (columns[group] ?? 0);
    const [left, width] = [edge, room + 2 * ARM];
    edge += width + BETWEEN_GROUPS;
    const perRow = Math.ceil(names.length / rows);
    const widths = range(rows).map((row) =>
      share(
        names.slice(row * perRow, (row + 1) * perRow).map((it) => Math.max(it, face * SPRAWL)),
        room,
      ),
    );
    const spots = widths.flatMap((ofRow, row) =>
      ofRow.map((own, at) => ({
        left: left + (width - sum(ofRow)) / 2 + sum(ofRow.slice(0, at)),
        bottom: backRow - row * rowHeight,
        width: own,
      })),
    );
    const sofa = Math.min(room, Math.max(3 * face * SPRAWL, sum(widths[0] ?? []))) + 2 * ARM;
    return { left, width, sofa, spots };
  });
  return { face, backRow, groups: seated };
}

/** Short names get what they ask for, and the long ones share what is left. */
function share(wanted: readonly number[], room: number): number[] {
  let left = room;
  for (const [served, width] of wanted.toSorted((one, other) => one - other).entries()) {
    const most = left / (wanted.length - served);
    if (width > most) return wanted.map((it) => Math.min(it, most));
    left -= width;
  }
  return [...wanted];
}
