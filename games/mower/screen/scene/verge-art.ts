import { wallsRound, type Point } from "#kit/rules";
import { faded, fill, glow, INK, makeChance, roundedBox, stroke, type Brush } from "#kit/screen";
import type { Size } from "pixi.js";
import { GARDEN, type Obstacle } from "../../rules/circuit.ts";
import { MIDDLE } from "./camera.ts";
import { paintObstacles } from "./obstacle-art.ts";
import type { Season } from "./seasons.ts";
import { dab, pointsAlong } from "./shapes.ts";

/** The fence stands just outside the garden, so that a mower stops at its face. */
const OUT = 0.15;
const LAMPLIGHT = "#ffd98a";
const WOOD_SPACING = 2.7;

/** The fence, and the wood beyond it as far as the screen reaches. */
export function paintVerge(brush: Brush, season: Season, extent: Size): void {
  const fence = roundedBox(MIDDLE, GARDEN.width + 2 * OUT, GARDEN.height + 2 * OUT, 0);
  const outside = roundedBox(MIDDLE, extent.width + 2, extent.height + 2, 0);
  outside.addPath(fence);
  brush.fillStyle = faded(season.hedge[0], 0.6);
  brush.fill(outside, "evenodd");
  paintObstacles(brush, plantWood(extent), season);

  stroke(brush, fence, faded(INK, 0.55), 0.34);
  stroke(brush, fence, season.fence, 0.18);
  for (const post of postsEvery(2)) {
    fill(brush, roundedBox(post, 0.52, 0.52, 0.12), faded(INK, 0.6));
    fill(brush, roundedBox(post, 0.4, 0.4, 0.08), season.fence);
  }
  if (!season.isDark) return;
  for (const lantern of postsEvery(8)) glow(brush, lantern, 3.2, LAMPLIGHT, 0.45);
  dab(brush, postsEvery(8), 0.24, "#fff6d6");
}

function postsEvery(spacing: number): Point[] {
  const [right, bottom] = [GARDEN.width + OUT, GARDEN.height + OUT];
  const sides = wallsRound([
    { x: -OUT, y: -OUT },
    { x: right, y: -OUT },
    { x: right, y: bottom },
    { x: -OUT, y: bottom },
  ]);
  return sides.flatMap(({ from, to }) => pointsAlong(from, to, spacing).slice(1));
}

function plantWood({ width, height }: Size): Obstacle[] {
  const chance = makeChance(13);
  const wood: Obstacle[] = [];
  for (let down = -height / 2; down < height / 2 + 2; down += WOOD_SPACING) {
    for (let across = -width / 2; across < width / 2 + 2; across += WOOD_SPACING) {
      const x = across + (chance() - 0.5) * 1.6;
      const y = down + (chance() - 0.5) * 1.6;
      const room = Math.max(Math.abs(x) - MIDDLE.x, Math.abs(y) - MIDDLE.y) - 0.3;
      const radius = Math.min(room, 1 + chance() * 0.7);
      const at = { x: MIDDLE.x + x, y: MIDDLE.y + y };
      if (radius > 0.5)
        wood.push({ kind: chance() < 0.3 ? "tree" : "hedge", from: at, to: at, radius });
    }
  }
  return wood;
}
