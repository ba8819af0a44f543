import { between, distance, gapTo, isInside, type Point, type Wall } from "./geometry.ts";

const CELL = 0.5;
/** A step that brushes a wall counts as this many, so that routes swing clear. */
const TIGHT_COST = 6;
/** How many cells along a route to look for a point that can be flown to straight. */
const LOOK_AHEAD = 12;
const REMEMBERED_GOALS = 256;
const UNREACHED = 0xff_ff;
/** Across, down and cost. 17 / 12 is the square root of 2, nearly. */
const STEPS = [-1, 0, 1]
  .flatMap((across) => [-1, 0, 1].map((down) => ({ across, down, cost: across && down ? 17 : 12 })))
  .filter(({ across, down }) => across || down);

/** Finds ways round walls, for bots, on a grid. Walls must be thicker than a cell's diagonal. */
export class Paths {
  private readonly left: number;
  private readonly top: number;
  private readonly columns: number;
  /** What a step into each cell is multiplied by: 1 in the open, and 0 where nothing can go. */
  private readonly tolls: Uint8Array;
  private readonly fields = new Map<number, Uint16Array>();

  /** @param berth how far from the walls a route keeps when it can */
  constructor(outline: readonly Point[], walls: readonly Wall[], berth: number) {
    const xs = outline.map(({ x }) => x / CELL);
    const ys = outline.map(({ y }) => y / CELL);
    // A border of closed cells spares every step a check for the edge.
    this.left = Math.floor(Math.min(...xs)) - 1;
    this.top = Math.floor(Math.min(...ys)) - 1;
    this.columns = Math.ceil(Math.max(...xs)) + 2 - this.left;
    const rows = Math.ceil(Math.max(...ys)) + 2 - this.top;
    this.tolls = Uint8Array.from({ length: this.columns * rows }, (_, cell) => {
      const middle = this.middleOf(cell);
      if (!isInside(outline, middle)) return 0;
      const gap = Math.min(...walls.map((wall) => gapTo(wall, middle)));
      if (gap < CELL / 10) return 0;
      return gap < berth ? TIGHT_COST : 1;
    });
  }

  /** Whether the straight line is in the open, but for its very ends. */
  isClear(from: Point, to: Point): boolean {
    const steps = Math.ceil(distance(from, to) / CELL);
    for (let step = 1; step < steps; step++) {
      if (this.tolls[this.cellAt(between(from, to, step / steps))] !== 1) return false;
    }
    return true;
  }

  /** The point to head straight for, on the shortest way to a goal. With no way, the goal. */
  nextStop(from: Point, goal: Point): Point {
    if (this.isClear(from, goal)) return goal;
    const field = this.fieldFor(this.cellAt(goal));
    let cell = this.cellAt(from);
    let stop = goal;
    for (let ahead = 0; ahead < LOOK_AHEAD; ahead++) {
      const next = this.downhill(field, cell, goal);
      if (next === cell) break;
      cell = next;
      const middle = this.middleOf(cell);
      if (ahead < 2 || this.isClear(from, middle)) stop = middle;
    }
    return stop;
  }

  /** A tie goes to the cell nearer the goal, not to the first tried, which would favour a side. */
  private downhill(field: Uint16Array, cell: number, goal: Point): number {
    const away = (it: number): number => distance(this.middleOf(it), goal);
    let best = cell;
    for (const { across, down } of STEPS) {
      const next = cell + across + down * this.columns;
      const cost = field[next] ?? UNREACHED;
      if (cost >= (field[cell] ?? UNREACHED)) continue;
      const saving = (field[best] ?? UNREACHED) - cost;
      if (saving > 0 || (saving === 0 && away(next) < away(best))) best = next;
    }
    return best;
  }

  /** The cost of the way from every cell to the goal. */
  private fieldFor(goal: number): Uint16Array {
    const known = this.fields.get(goal);
    if (known) return known;
    const field = new Uint16Array(this.tolls.length).fill(UNREACHED);
    field[goal] = 0;
    // A cell is queued again when a cheaper way to it turns up, which on a grid is rare enough.
    const queue = [goal];
    for (const cell of queue) {
      for (const { across, down, cost } of STEPS) {
        const next = cell + across + down * this.columns;
        const toll = this.tolls[next] ?? 0;
        const total = (field[cell] ?? UNREACHED) + cost * toll;
        if (toll === 0 || total >= (field[next] ?? 0)) continue;
        field[next] = total;
        queue.push(next);
      }
    }
    if (this.fields.size === REMEMBERED_GOALS) this.fields.clear();
    this.fields.set(goal, field);
    return field;
  }

  private cellAt({ x, y }: Point): number {
    return Math.round(x / CELL) - this.left + (Math.round(y / CELL) - this.top) * this.columns;
  }

  private middleOf(cell: number): Point {
    const row = Math.floor(cell / this.columns);
    return { x: ((cell % this.columns) + this.left) * CELL, y: (row + this.top) * CELL };
  }
}
