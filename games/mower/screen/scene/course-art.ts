import { between, distance, range, type Point, type Wall } from "#kit/rules";
import { angleOf, faded, fill, INK, makeChance, stroke, WHITE, type Brush } from "#kit/screen";
import type { Circuit, Gate } from "../../rules/circuit.ts";
import { GOLD, MUD } from "./seasons.ts";
import { capsule, dab, paintAt, pointsIn, pointsRound } from "./shapes.ts";

const ARROW = new Path2D("M-.45-.55H-.05L.45 0-.05.55H-.45L.05 0z");
const ARROW_SPACING = 4;
const GRID_BOX = new Path2D("M.4-.6H.85V.6H.4");
const PUDDLE = new Path2D("M-.35 0C-.35-.2.3-.22.38-.03S-.3.24-.35 0");

/** What lies flat on the grass: mud, and the chalk that marks the course. */
export function paintCourse(brush: Brush, { mud, line, gates, grid }: Circuit): void {
  paintMud(brush, mud);
  paintArrows(brush, line);
  const [start, next] = line;
  const heading = start && next ? angleOf(start, next) : 0;
  for (const place of grid) {
    paintAt(brush, place, heading, () => stroke(brush, GRID_BOX, faded(WHITE, 0.8), 0.1));
  }
  const finish = gates.at(-1);
  if (finish) paintChequers(brush, finish);
}

/** The course as the small map shows it. */
export function paintCourseMap(brush: Brush, { line, gates }: Circuit): void {
  const course = new Path2D(`M${line.map(({ x, y }) => `${x} ${y}`).join(" ")}z`);
  stroke(brush, course, faded(WHITE, 0.5), 2.2);
  for (const { left, right } of gates.slice(-1)) {
    stroke(brush, new Path2D(`M${left.x} ${left.y} ${right.x} ${right.y}`), GOLD, 1);
  }
}

export function paintMud(brush: Brush, patches: readonly Wall[]): void {
  const chance = makeChance(5);
  for (const patch of patches) {
    fill(brush, capsule(patch, -0.1), MUD[2]);
    for (const spot of pointsRound(patch, 0.25, 0.4))
      dab(brush, [spot], 0.2 + chance() * 0.2, MUD[2]);
    const splatter = pointsRound(patch, -0.25, 0.5).filter(() => chance() < 0.4);
    dab(brush, splatter, 0.08, MUD[2]);
  }
  for (const patch of patches) {
    fill(brush, capsule(patch, -0.4), MUD[1]);
    dab(brush, pointsIn(patch, 0.45, 3, chance), 0.3, MUD[1]);
    dab(brush, pointsIn(patch, 0.2, 3, chance), 0.05, MUD[3]);
    for (const spot of pointsIn(patch, 0.6, 0.8, chance)) {
      paintAt(brush, { x: spot.x, y: spot.y + 0.05 }, 0, () => fill(brush, PUDDLE, MUD[3]));
      paintAt(brush, spot, 0, () => fill(brush, PUDDLE, MUD[0]));
    }
  }
}

function paintArrows(brush: Brush, line: readonly Point[]): void {
  let ahead = ARROW_SPACING * 0.6;
  line.forEach((from, at) => {
    const to = line[at + 1] ?? line[0] ?? from;
    const length = distance(from, to);
    for (; ahead < length; ahead += ARROW_SPACING) {
      paintAt(brush, between(from, to, ahead / length), angleOf(from, to), () => {
        stroke(brush, ARROW, faded(INK, 0.22), 0.12);
        fill(brush, ARROW, faded(WHITE, 0.78));
      });
    }
    ahead -= length;
  });
}

function paintChequers(brush: Brush, { left, right }: Gate): void {
  const count = Math.round(distance(left, right) / 0.42);
  const side = distance(left, right) / count;
  paintAt(brush, left, angleOf(left, right), () => {
    for (const row of range(3)) {
      for (const column of range(count)) {
        brush.fillStyle = (row + column) % 2 ? INK : WHITE;
        brush.fillRect(column * side, (row - 1.5) * side, side, side);
      }
    }
  });
}
