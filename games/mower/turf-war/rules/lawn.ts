/** Whose each cell of a yard is, worked out from the swaths. */
import { gapTo, isFarFrom, itemAt, TEAMS, type Point, type Team } from "#kit/rules";
import { GARDEN, type Grounds } from "../../rules/circuit.ts";
import { readLine, type Bookmark, type Mark, type Radii } from "./swaths.ts";

/** What a cell is, if it is no team's. */
export const LONG = 0;
export const BLOCKED = 3;
/** Both teams' bits. */
const CONTESTED = 3;

export interface Lawn {
  /** A cell's side. */
  readonly cell: number;
  readonly radii: Radii;
  /** Row by row. */
  readonly owners: Uint8Array;
  /** The teams that reach each cell, while a line is being cut. */
  readonly claims: Uint8Array;
  /** How many cells there are of each kind. */
  readonly counts: number[];
  readonly read: Bookmark;
  marks: Mark[];
}

export function ownerFor(team: Team): number {
  return 1 << team;
}

export function growLawn({ obstacles }: Grounds, radii: Radii, cell: number): Lawn {
  const columns = GARDEN.width / cell;
  const owners = new Uint8Array((columns * GARDEN.height) / cell);
  const counts = [0, 0, 0, 0];
  for (let at = 0; at < owners.length; at++) {
    const middle = { x: ((at % columns) + 0.5) * cell, y: (Math.floor(at / columns) + 0.5) * cell };
    const isBlocked = obstacles.some((it) => !isFarFrom(it, middle, 0) && gapTo(it, middle) < 0);
    owners[at] = isBlocked ? BLOCKED : LONG;
    count(counts, isBlocked ? BLOCKED : LONG, 1);
  }
  const claims = new Uint8Array(owners.length);
  return { cell, radii, owners, claims, counts, read: { count: 0, line: undefined }, marks: [] };
}

export function ownerAt({ cell, owners }: Lawn, x: number, y: number): number {
  if (x < 0 || x >= GARDEN.width) return BLOCKED;
  return owners[Math.floor(y / cell) * (GARDEN.width / cell) + Math.floor(x / cell)] ?? BLOCKED;
}

/** By team, in thousandths of all that can be mown. */
export function sharesOf({ owners, counts }: Lawn): number[] {
  const mowable = owners.length - itemAt(counts, BLOCKED);
  return TEAMS.map((team) => Math.round((1000 * itemAt(counts, ownerFor(team))) / mowable));
}

/**
 * Cuts the next line. A cell that both teams reach stays as it was, so seats have no order.
 * @returns how many cells each mower took
 */
export function cutLine(lawn: Lawn, line: string): number[] {
  const { owners, claims, counts } = lawn;
  const marks = readLine(line);
  const reached = marks.map((mark, mower) =>
    claim(lawn, mark.cut === "burst" ? mark : (lawn.marks[mower] ?? mark), mark),
  );
  const taken = reached.map((cells) => cells.filter((at) => claims[at] !== CONTESTED));
  for (const cells of taken) {
    for (const at of cells) {
      count(counts, owners[at] ?? LONG, -1);
      count(counts, (owners[at] = claims[at] ?? LONG), 1);
    }
  }
  claims.fill(0);
  lawn.marks = marks;
  lawn.read.count++;
  lawn.read.line = line;
  return taken.map(({ length }) => length);
}

/** Claims each cell whose middle the blade passes over, and gives those that are not yet the team's. */
function claim({ cell, radii, owners, claims }: Lawn, from: Point, to: Mark): number[] {
  const radius = radii[to.cut];
  const owner = ownerFor(to.team);
  const columns = GARDEN.width / cell;
  const left = Math.max(0, Math.ceil((Math.min(from.x, to.x) - radius) / cell - 0.5));
  const top = Math.max(0, Math.ceil((Math.min(from.y, to.y) - radius) / cell - 0.5));
  const right = Math.min(GARDEN.width, Math.max(from.x, to.x) + radius) / cell - 0.5;
  const bottom = Math.min(GARDEN.height, Math.max(from.y, to.y) + radius) / cell - 0.5;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const squared = dx * dx + dy * dy || 1;
  const wanted: number[] = [];
  // Not `gapTo`, whose points and roots would be most of what a simulation does.
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const x = (column + 0.5) * cell - from.x;
      const y = (row + 0.5) * cell - from.y;
      const share = Math.max(0, Math.min(1, (x * dx + y * dy) / squared));
      const across = x - dx * share;
      const down = y - dy * share;
      const at = row * columns + column;
      if (across * across + down * down > radius * radius || owners[at] === BLOCKED) continue;
      claims[at] = (claims[at] ?? 0) | owner;
      if (owners[at] !== owner) wanted.push(at);
    }
  }
  return wanted;
}

function count(counts: number[], owner: number, more: number): void {
  counts[owner] = (counts[owner] ?? 0) + more;
}
