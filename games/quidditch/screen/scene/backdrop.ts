import type { Point } from "#kit/rules";
import {
  blend,
  faded,
  makeChance,
  WIDEST_SHAKE,
  type Brush,
  type Chance,
  type Easel,
} from "#kit/screen";
import { Sprite } from "pixi.js";
import type { Level } from "../../rules/level.ts";
import { paintAir } from "./air-art.ts";
import type { Camera } from "./camera.ts";
import { paintGround } from "./ground-art.ts";
import { hullOf } from "./outline.ts";
import { skyOf, type Sky } from "./skies.ts";
import { paintStands } from "./stands-art.ts";
import { paintHoops, paintWalls } from "./towers-art.ts";

/** What every painter of the backdrop needs. The brush works in broom-lengths. */
export interface Site {
  readonly brush: Brush;
  readonly level: Level;
  readonly hull: readonly Point[];
  readonly sky: Sky;
  readonly camera: Camera;
  readonly chance: Chance;
}

/** All that stands still, as one opaque picture. */
export function bakeBackdrop(easel: Easel, level: Level, camera: Camera): Sprite {
  const { scale, middle, span } = camera;
  const spare = (2 * WIDEST_SHAKE + 2) / scale;
  const size = { width: span.width + spare, height: span.height + spare };
  const chance = makeChance(level.number);

  const texture = easel.bake(size, scale, (brush) => {
    const sky = skyOf(level.number);
    const site: Site = { brush, level, hull: hullOf(level.pitch), sky, camera, chance };
    const [x, y] = [size.width / 2, size.height / 2];
    brush.fillStyle = blend(brush.createLinearGradient(-x, -y, x, y), sky.air);
    brush.fillRect(-x - 1, -y - 1, size.width + 2, size.height + 2);
    brush.translate(-middle.x, -middle.y);
    for (const paint of [paintAir, paintStands, paintGround, paintWalls, paintHoops]) paint(site);

    const wash = [faded(sky.light, 0.26), faded(sky.light, 0), faded(sky.shade, 0.26)];
    const sunward = Math.sign(sky.shadow.x) * x;
    brush.translate(middle.x, middle.y);
    brush.fillStyle = blend(brush.createLinearGradient(-sunward, -y, sunward, y), wash);
    brush.fillRect(-x, -y, size.width, size.height);
  });
  return new Sprite({ texture, position: middle });
}
