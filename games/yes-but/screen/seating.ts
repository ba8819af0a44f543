/** Where everybody is on the sofa. All lengths are in em, and 1 em is the smallest text. */
import { range, sum, type Seat } from "#kit/rules";
import type { Size } from "#kit/screen";

interface Spot {
  /** Of the middle of the feet: from the left, and up from the cushions. */
  x: number;
  y: number;
}

export interface Seating {
  spots: Map<Seat, Spot>;
  /** Of a face. */
  size: number;
  /** How wide a name may be, or 0 if there is no room for names. */
  nameWidth: number;
}

const MOST_ROWS = 6;
const LARGEST_FACE = 6;
const WIDEST_SLOT = 8;
const NAME = { height: 1.4, leastWidth: 3.4, leastFace: 2.2 };
/** Without names between them, each row peeps over the one in front. */
const ROW_RISE = 0.8;
/** Between two huddles, in slots. */
const GAP = 0.7;

interface Plan {
  rows: number;
  slot: number;
  size: number;
  hasNames: boolean;
}

/** One huddle sits in the middle. Of several, the first and the last have the two ends. */
export function seatHuddles(huddles: readonly (readonly Seat[])[], room: Size): Seating {
  const { rows, slot, size, hasNames } = bestPlan(huddles, room);
  const rise = hasNames ? size + NAME.height : size * ROW_RISE;
  const widths = huddles.map(({ length }) => Math.ceil(length / rows) * slot);
  const gap = (room.width - sum(widths)) / (huddles.length > 1 ? huddles.length - 1 : 2);
  const spots = new Map<Seat, Spot>();
  huddles.forEach((huddle, number) => {
    const left = huddles.length > 1 ? sum(widths.slice(0, number)) + gap * number : gap;
    const columns = Math.ceil(huddle.length / rows);
    huddle.forEach((seat, at) => {
      const row = Math.floor(at / columns);
      const inRow = Math.min(columns, huddle.length - row * columns);
      const column = (at % columns) + (columns - inRow) / 2;
      spots.set(seat, { x: left + (column + 0.5) * slot, y: row * rise });
    });
  });
  return { spots, size, nameWidth: hasNames ? slot - 0.2 : 0 };
}

function bestPlan(huddles: readonly (readonly Seat[])[], room: Size): Plan {
  const planFor = (rows: number, hasNames: boolean): Plan => {
    const columns = sum(huddles.map(({ length }) => Math.ceil(length / rows)));
    const slot = Math.min(WIDEST_SLOT, room.width / (columns + GAP * (huddles.length - 1)));
    const tallest = hasNames
      ? (room.height - (rows - 1) * NAME.height) / rows
      : room.height / (1 + (rows - 1) * ROW_RISE);
    const size = Math.min(LARGEST_FACE, slot * 0.96, tallest);
    return { rows, size, hasNames, slot: hasNames ? slot : size / 0.96 };
  };
  const plans = (hasNames: boolean): Plan[] =>
    range(MOST_ROWS).map((more) => planFor(1 + more, hasNames));
  const named = plans(true).filter((it) => it.slot >= NAME.leastWidth && it.size >= NAME.leastFace);
  return (named.length > 0 ? named : plans(false)).reduce((best, next) =>
    next.size > best.size * 1.15 ? next : best,
  );
}
