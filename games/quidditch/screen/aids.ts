import { directionTo, distance, gapTo, itemAt, type Point } from "#kit/rules";
import type { Aids, Risk } from "#kit/screen";
import { isSafe, type Danger } from "../rules/dodging.ts";
import { solidsOf } from "../rules/level.ts";
import type { QuidditchOptions } from "../rules/options.ts";
import type { ChaseView, SeekerView } from "../rules/schema.ts";

/** How far ahead the assist feels for walls, in broom-lengths. */
const FEELERS = [0.6, 1.2, 1.8];
/** Further from the snitch than this, finding it is up to the player. */
const HOMING_REACH = 5;
const RISKS = { bludger: 1, wall: 0.5, missing: 1.2 };

/** Of flying into a bludger or a wall, or past a snitch that is near. */
export function riskAmong(
  dangers: readonly Danger[],
  seeker: SeekerView,
  view: ChaseView,
  options: QuidditchOptions,
): Risk {
  const walls = solidsOf(itemAt(options.levels, view.levelIndex));
  const { snitch } = view;
  const gap = snitch ? distance(seeker, snitch) : Infinity;
  const home = snitch && gap < HOMING_REACH ? directionTo(seeker, snitch) : { x: 0, y: 0 };

  const isBlocked = (way: Point, reach: number): boolean => {
    const spot = { x: seeker.x + way.x * reach, y: seeker.y + way.y * reach };
    return reach < gap && walls.some((wall) => gapTo(wall, spot) < options.tuning.seekerRadius);
  };
  return (way) => {
    const plan = { heading: way, throttle: 1, boost: false };
    return (
      (isSafe(plan, { seeker, view, options, dangers }) ? 0 : RISKS.bludger) +
      (FEELERS.some((reach) => isBlocked(way, reach)) ? RISKS.wall : 0) -
      RISKS.missing * Math.max(0, way.x * home.x + way.y * home.y)
    );
  };
}

export const aids: Aids<QuidditchOptions, ChaseView> = {
  riskFor: (seeker, view, options) => riskAmong([], seeker, view, options),
};
