import { bump, distance, itemAt, steer, type Point, type Random, type Seat } from "#kit/rules";
import { patrolAt } from "./bludgers.ts";
import { solidsOf } from "./level.ts";
import type { Tuning } from "./options.ts";
import { levelOf, type Chase, type Flyer } from "./state.ts";

/** @returns whether they met hard enough to be heard */
export function bumpSeekers(match: Chase): boolean {
  const { seekers, options } = match;
  const { seekerRadius, bumpBounce, loudBumpSpeed } = options.tuning;
  const hull = { radius: seekerRadius, bounce: bumpBounce };
  const walls = solidsOf(levelOf(match));
  return bump(itemAt(seekers, 0), itemAt(seekers, 1), hull, walls) >= loudBumpSpeed;
}

/** @returns whether a bludger has just hit the seeker */
export function meetBludgers(seeker: Flyer, match: Chase): boolean {
  const { tuning } = match.options;
  if (seeker.immunity > 0) seeker.immunity--;
  const bludger = seeker.immunity > 0 ? undefined : bludgerTouching(seeker, match);
  if (bludger) knockBack(seeker, bludger, tuning);
  seeker.isImmune = seeker.immunity > 0;
  return bludger !== undefined;
}

/** Of two who touch the snitch the nearer has it, and luck settles an exact draw. */
export function catcherOf({ seekers, snitch, options }: Chase, random: Random): Seat | undefined {
  if (!snitch) return undefined;
  const first = distance(itemAt(seekers, 0), snitch);
  const second = distance(itemAt(seekers, 1), snitch);
  if (Math.min(first, second) > options.tuning.catchReach) return undefined;
  if (first === second) return random.below(2);
  return first < second ? 0 : 1;
}

function bludgerTouching(seeker: Flyer, match: Chase): Point | undefined {
  const { seekerRadius, bludgerRadius } = match.options.tuning;
  const reach = seekerRadius + bludgerRadius;
  for (const patrol of levelOf(match).patrols) {
    const bludger = patrolAt(patrol, match.tick - match.goTick);
    if (distance(seeker, bludger) < reach) return bludger;
  }
  return match.hunters.find((hunter) => distance(seeker, hunter) < reach);
}

export function knockBack(seeker: Flyer, bludger: Point, tuning: Tuning): void {
  steer(seeker, { x: seeker.x - bludger.x, y: seeker.y - bludger.y }, tuning.knockSpeed, 1);
  seeker.stun = tuning.stunTicks;
  seeker.immunity = tuning.stunTicks + tuning.immuneTicks;
  // A hit ends a boost, which goes on recharging.
  seeker.boost = Math.min(seeker.boost, tuning.boostCycleTicks - tuning.boostTicks);
}
