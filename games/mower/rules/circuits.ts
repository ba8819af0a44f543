import type { Circuit } from "./circuit.ts";
import { bed, patch, pond, tree } from "./features.ts";
import { layOut } from "./layout.ts";

/** Wide bends between flower beds, to learn on. */
const COTTAGE = layOut({
  id: "cottage",
  start: { x: 17, y: 28 },
  corners: [
    { x: 36, y: 28, radius: 6, left: "flower-bed" },
    { x: 36, y: 4, radius: 4.5, left: "flower-bed" },
    { x: 26, y: 4, radius: 4.5 },
    { x: 26, y: 17, radius: 4.5, right: "flower-bed" },
    { x: 14, y: 17, radius: 4.5, right: "flower-bed" },
    { x: 14, y: 4, radius: 4.5 },
    { x: 4, y: 4, radius: 4.5, left: "flower-bed" },
    { x: 4, y: 28, radius: 6 },
  ],
  obstacles: [
    pond(1.7, [17, 22.5], [23, 22.5]),
    bed(1.2, [20, 6], [20, 10.5]),
    tree(10, 21.5, 1.2),
    tree(30, 21.5, 1.2),
    tree(20, 2),
  ],
  mud: [patch(1.1, [34.8, 14], [34.8, 16.5]), patch(1.1, [5.2, 13], [5.2, 15])],
});

/** Trees stand in the course, with a way past on either side. */
const ORCHARD = layOut({
  id: "orchard",
  start: { x: 15, y: 3.5 },
  corners: [
    { x: 36.5, y: 3.5, radius: 4 },
    { x: 36.5, y: 12 },
    { x: 25, y: 13.5, left: "flower-bed" },
    { x: 25, y: 20, left: "flower-bed" },
    { x: 36.5, y: 21.5 },
    { x: 36.5, y: 28.5, radius: 3.5 },
    { x: 22, y: 28.5, radius: 5 },
    { x: 16, y: 22.5, radius: 4 },
    { x: 10, y: 28.5, radius: 4 },
    { x: 3.5, y: 28.5, radius: 4 },
    { x: 3.5, y: 3.5, radius: 5 },
  ],
  obstacles: [
    tree(25, 3.5, 0.5),
    tree(27.5, 28.5, 0.5),
    tree(3.5, 19.5, 0.5),
    tree(3.5, 12, 0.5),
    ...[9.5, 14.5, 19.5].flatMap((x) => [tree(x, 9, 1.1), tree(x, 13, 1.1)]),
    tree(37.5, 16.75),
    pond(1.4, [9.5, 17.5], [13, 17]),
  ],
  mud: [patch(0.9, [24, 5], [26, 5]), patch(0.9, [2, 15], [2, 16.5])],
});

/** Long straights, and a sweep along the muddy bank. */
const POND = layOut({
  id: "pond",
  start: { x: 22, y: 28.5 },
  corners: [
    { x: 3.5, y: 28.5, radius: 8, right: "flower-bed" },
    { x: 3.5, y: 3.5, radius: 8 },
    { x: 35, y: 3.5, radius: 3.5 },
    { x: 35, y: 10.5, radius: 3.5, left: "flower-bed" },
    { x: 16, y: 10.5, radius: 5.5, left: "open" },
    { x: 16, y: 21.5, radius: 5.5, left: "open" },
    { x: 35, y: 21.5, radius: 3.5, left: "flower-bed" },
    { x: 35, y: 28.5, radius: 3.5 },
  ],
  obstacles: [
    pond(3.25, [21.5, 16], [31.5, 16]),
    tree(10, 12.5, 1.1),
    tree(10, 19.5, 1.1),
    tree(1.6, 1.6),
    tree(1.6, 30.4),
    tree(37.8, 16, 1.2),
  ],
  mud: [patch(1.1, [17.6, 15], [17.6, 17]), patch(1, [25, 19.8], [28, 19.8])],
});

/** One square corner after another. */
const MAZE = layOut({
  id: "maze",
  start: { x: 15, y: 28.5 },
  corners: [
    { x: 28, y: 28.5 },
    { x: 28, y: 22 },
    { x: 36.5, y: 22 },
    { x: 36.5, y: 3.5 },
    { x: 28, y: 3.5 },
    { x: 28, y: 13 },
    { x: 19, y: 13 },
    { x: 19, y: 3.5 },
    { x: 3.5, y: 3.5 },
    { x: 3.5, y: 12 },
    { x: 11, y: 12 },
    { x: 11, y: 20 },
    { x: 3.5, y: 20 },
    { x: 3.5, y: 28.5 },
  ],
  obstacles: [
    pond(2, [19.5, 20.75]),
    bed(0.8, [23.5, 3], [23.5, 8]),
    bed(0.6, [2, 16], [6.5, 16]),
    tree(34, 28.5, 1.3),
    tree(37.5, 28, 1),
  ],
  mud: [patch(1.1, [35.3, 11.5], [35.3, 14]), patch(1, [10, 4.8], [12.5, 4.8])],
});

export const CIRCUITS: readonly Circuit[] = [COTTAGE, ORCHARD, POND, MAZE];
