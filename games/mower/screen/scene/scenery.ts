import { Sprite } from "pixi.js";
import type { Brush, Easel } from "#kit/screen";
import type { Circuit } from "../../rules/circuit.ts";
import { MIDDLE, type Camera } from "./camera.ts";
import { paintLongGrass } from "./grass-art.ts";
import { paintObstacles } from "./obstacle-art.ts";
import type { Season } from "./seasons.ts";
import { paintVerge } from "./verge-art.ts";

/** What stands still: the long `grass` under the stripes, and the `scenery` over them. */
export function bakeScenery(
  easel: Easel,
  camera: Camera,
  season: Season,
  obstacles: Circuit["obstacles"],
  paintGround: (brush: Brush) => void,
): { grass: Sprite; scenery: Sprite } {
  // It covers all that can come into sight, and is painted in the garden's own coordinates.
  const layer = (paint: (brush: Brush) => void): Sprite => {
    const texture = easel.bake(camera.extent, camera.scale, (brush) => {
      brush.translate(-MIDDLE.x, -MIDDLE.y);
      paint(brush);
    });
    return new Sprite({ texture, position: MIDDLE });
  };
  return {
    grass: layer((brush) => paintLongGrass(brush, season, camera.extent)),
    scenery: layer((brush) => {
      paintGround(brush);
      paintVerge(brush, season, camera.extent);
      paintObstacles(brush, obstacles, season);
    }),
  };
}
