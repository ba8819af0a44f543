import { between, distance, pull, steer, TICK, toAndFro, type Body, type Point } from "#kit/rules";
import type { Level, Patrol } from "./level.ts";
import { slideIn } from "./nearby.ts";
import type { Tuning } from "./options.ts";

export interface Quarry extends Point {
  readonly isImmune: boolean;
}

/** @param ticks since "Go", and below 0 in the countdown */
export function patrolAt({ from, to, seconds }: Patrol, ticks: number): Point {
  return between(from, to, toAndFro((ticks * TICK) / seconds));
}

/** All steer before any moves, so that their order favours no side. */
export function moveHunters(
  hunters: readonly Body[],
  seekers: readonly Quarry[],
  level: Level,
  tuning: Tuning,
): void {
  for (const hunter of hunters) {
    const heading = stalk(hunter, seekers, tuning);
    for (const other of hunters) {
      const crowding = 1 - distance(hunter, other) / tuning.hunterBerth;
      if (crowding > 0) pull(heading, other, hunter, 2 * crowding);
    }
    steer(hunter, heading, tuning.hunterSpeed, tuning.hunterGrip);
  }
  const hull = { radius: tuning.bludgerRadius, bounce: tuning.wallBounce };
  for (const hunter of hunters) {
    slideIn(level, hunter, { x: hunter.vx * TICK, y: hunter.vy * TICK }, hull);
  }
}

/** At the nearer seeker who can be hurt, and away from one who cannot, to give them a start. */
function stalk(hunter: Body, seekers: readonly Quarry[], { hunterBerth }: Tuning): Point {
  let nearest = Infinity;
  for (const seeker of seekers) {
    if (!seeker.isImmune) nearest = Math.min(nearest, distance(hunter, seeker));
  }
  const heading = { x: 0, y: 0 };
  for (const seeker of seekers) {
    const away = distance(hunter, seeker);
    if (seeker.isImmune && away < hunterBerth) pull(heading, seeker, hunter, 2);
    if (!seeker.isImmune && away === nearest) pull(heading, hunter, seeker, 1);
  }
  return heading;
}
