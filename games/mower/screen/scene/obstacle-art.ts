import type { Wall } from "#kit/rules";
import {
  faded,
  fill,
  makeChance,
  pick,
  shifted,
  stepFrom,
  stroke,
  TURN,
  WHITE,
  type Brush,
  type Chance,
} from "#kit/screen";
import type { Obstacle } from "../../rules/circuit.ts";
import { GOLD, MUD, type Season } from "./seasons.ts";
import { capsule, dab, paintAt, pointsIn, pointsRound } from "./shapes.ts";

type Coat = (brush: Brush, wall: Wall, season: Season, chance: Chance) => void;

const LILY_PAD = new Path2D("M0 0 .3-.1A.32.32 0 1 0 .3.1z");
const RIPPLE = new Path2D("M-.4 0q.2.14.4 0q.2.14.4 0");

const HEDGE: Coat[] = [
  (brush, wall, { hedge }) => {
    fill(brush, capsule(wall, -0.05), hedge[0]);
    dab(brush, pointsRound(wall, 0.18, 0.34), 0.24, hedge[0]);
  },
  (brush, wall, { hedge }) => {
    fill(brush, capsule(wall, -0.2), hedge[1]);
    dab(brush, pointsRound(wall, 0.28, 0.34), 0.22, hedge[1]);
  },
  (brush, wall, { hedge, shadow }, chance) => {
    const leaves = pointsIn(wall, 0.3, 7, chance).map((leaf) => shifted(leaf, shadow, -0.15));
    dab(brush, leaves, 0.17, hedge[2]);
    dab(brush, pointsIn(wall, 0.25, 3, chance), 0.08, hedge[1]);
    dab(brush, pointsIn(wall, 0.3, 5, chance), 0.06, hedge[3]);
  },
];

const paintStones: Coat = (brush, wall, { isDark }, chance) => {
  fill(brush, capsule(wall), "#4a4450");
  const stones = isDark ? ["#6f7699", "#8a90b3"] : ["#b9b2a8", "#d9d2c4", "#a29c98"];
  for (const stone of pointsRound(wall, 0.16, 0.4)) {
    dab(brush, [stone], 0.17 + chance() * 0.05, pick(stones, chance));
  }
};

const FLOWER_BED: Coat[] = [
  (brush, wall) => fill(brush, capsule(wall, 0.03), MUD[0]),
  (brush, wall, { hedge }) => dab(brush, pointsRound(wall, 0.18, 0.3), 0.17, hedge[2]),
  (brush, wall, { hedge, grass }, chance) => {
    dab(brush, pointsIn(wall, 0.45, 4, chance), 0.22, hedge[2]);
    dab(brush, pointsIn(wall, 0.4, 4, chance), 0.12, grass[2]);
  },
  (brush, wall, { flowers }, chance) => {
    for (const flower of [...pointsRound(wall, 0.3, 0.55), ...pointsIn(wall, 0.3, 1.4, chance)]) {
      const turn = chance();
      const petals = [0, 1, 2, 3, 4].map((at) => stepFrom(flower, turn + (at * TURN) / 5, 0.13));
      dab(brush, petals, 0.095, pick(flowers, chance));
      dab(brush, [flower], 0.07, "#f5a300");
    }
  },
];

const POND: Coat[] = [
  paintStones,
  (brush, wall, { water }) => fill(brush, capsule(wall, -0.28), water[2]),
  (brush, wall, { water }) => {
    for (const depth of [0.5, 0.7, 0.9]) fill(brush, capsule(wall, -depth), faded(water[1], 0.55));
  },
  (brush, wall, { water }) => {
    for (let depth = 1.2; depth < 3; depth += 0.25) {
      fill(brush, capsule(wall, -depth), faded(water[0], 0.2));
    }
  },
  (brush, wall, { water, grass }, chance) => {
    for (const spot of pointsIn(wall, 0.9, 0.3, chance)) {
      paintAt(brush, spot, 0, () => stroke(brush, RIPPLE, faded(water[3], 0.6), 0.05));
    }
    for (const spot of pointsIn(wall, 0.8, 0.16, chance)) {
      paintAt(brush, spot, chance() * TURN, () => {
        stroke(brush, LILY_PAD, grass[0], 0.08);
        fill(brush, LILY_PAD, grass[3]);
      });
      if (chance() < 0.4) dab(brush, [spot], 0.13, "#ffb3da");
    }
    for (const duck of pointsIn(wall, 1.1, 0.035, chance)) {
      paintAt(brush, duck, chance() * TURN, () => paintDuck(brush));
    }
  },
];

function paintDuck(brush: Brush): void {
  stroke(brush, new Path2D("M-.8-.45.2-.15M-.8.45.2.15"), faded(WHITE, 0.4), 0.05);
  fill(brush, new Path2D("M-.45 0C-.1-.4.3-.25.3 0S-.1.4-.45 0"), WHITE);
  dab(brush, [{ x: 0.4, y: 0 }], 0.08, "#ff8a2b");
  dab(brush, [{ x: 0.22, y: 0 }], 0.14, GOLD);
}

const paintTree: Coat = (brush, wall, { tree, fruit, shadow }, chance) => {
  const puff = Math.min(0.6, wall.radius * 0.36);
  tree.forEach((shade, tier) => {
    const lift = -0.22 * tier * puff;
    const radius = wall.radius * (1 - tier * 0.19) + 0.06;
    const crown = {
      from: shifted(wall.from, shadow, lift),
      to: shifted(wall.to, shadow, lift),
      radius,
    };
    const size = puff * (1 - tier * 0.16);
    if (tier < 3) fill(brush, capsule(crown, -size), shade);
    for (const spot of pointsRound(crown, size, size * (tier < 3 ? 1.2 : 1.7))) {
      dab(brush, [spot], size * (0.8 + chance() * 0.3), shade);
    }
  });
  dab(brush, pointsIn(wall, 0.2, 3, chance), 0.09, fruit);
};

/** In the order of painting. Each coat goes on all of a kind before the next, so that they merge. */
const COATS: readonly (readonly [Obstacle["kind"], Coat[]])[] = [
  ["flower-bed", FLOWER_BED],
  ["pond", POND],
  ["hedge", HEDGE],
  ["tree", [paintTree]],
];

const HEIGHTS: Record<Obstacle["kind"], number> = {
  pond: 0,
  "flower-bed": 0.3,
  hedge: 1,
  tree: 1.6,
};

export function paintObstacles(brush: Brush, obstacles: readonly Obstacle[], season: Season): void {
  const chance = makeChance(3);
  const shadows = new Path2D();
  for (const { kind, from, to, radius } of obstacles) {
    const [near, far] = [from, to].map((end) => shifted(end, season.shadow, HEIGHTS[kind]));
    if (near && far) shadows.addPath(capsule({ from: near, to: far, radius }));
  }
  fill(brush, shadows, faded("#081428", 0.35));
  for (const [kind, coats] of COATS) {
    const alike = obstacles.filter((obstacle) => obstacle.kind === kind);
    for (const coat of coats) for (const wall of alike) coat(brush, wall, season, chance);
  }
}
