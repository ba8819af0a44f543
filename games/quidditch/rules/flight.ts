import {
  distance,
  gapTo,
  isFarFrom,
  lengthOf,
  pull,
  steer,
  stickOf,
  TICK,
  type Input,
  type Point,
} from "#kit/rules";
import type { Level } from "./level.ts";
import { slideIn } from "./nearby.ts";
import type { Tuning } from "./options.ts";
import type { SeekerView } from "./schema.ts";

const CALM: Point = { x: 0, y: 0 };
const BEYOND_ROUNDING = 1e-6;

/**
 * A seeker's flight for one tick, on the server and in the client's prediction alike.
 * @returns how far the seeker flew
 */
export function moveSeeker(
  seeker: SeekerView,
  inputs: readonly Input[],
  level: Level,
  tuning: Tuning,
): number {
  if (seeker.stun > 0) {
    seeker.stun--;
    if (seeker.boost > 0) seeker.boost--;
    coast(seeker, tuning.stunGrip, tuning);
    // No wind, or it would carry a seeker off the start in a countdown.
    return travel(seeker, CALM, level, tuning);
  }
  let flown = 0;
  for (const input of inputs) {
    obey(seeker, input, tuning);
    flown += travel(seeker, windAt(level, seeker), level, tuning);
  }
  return flown;
}

/** A current is strongest along its middle, and fades to nothing at its edge. */
function windAt({ winds }: Level, point: Point): Point {
  if (winds.length === 0) return CALM;
  const air = { x: 0, y: 0 };
  for (const wind of winds) {
    if (isFarFrom(wind, point, BEYOND_ROUNDING)) continue;
    const depth = -gapTo(wind, point) / wind.radius;
    if (depth > 0) pull(air, wind.from, wind.to, wind.speed * depth * (2 - depth));
  }
  return air;
}

function obey(seeker: SeekerView, input: Input, tuning: Tuning): void {
  const stick = stickOf(input);
  const push = lengthOf(stick.x, stick.y);
  // With the stick at rest, a boost goes straight on. With nowhere to go, it is saved.
  const heading = push > 0 ? stick : { x: seeker.vx, y: seeker.vy };
  if (seeker.boost > 0) seeker.boost--;
  if (input.boost && seeker.boost === 0 && (heading.x !== 0 || heading.y !== 0)) {
    seeker.boost = tuning.boostCycleTicks;
  }

  if (seeker.boost > tuning.boostCycleTicks - tuning.boostTicks) {
    steer(seeker, heading, tuning.boostSpeed, tuning.boostGrip);
  } else if (push > 0) steer(seeker, stick, push * tuning.topSpeed, tuning.steerGrip);
  else coast(seeker, tuning.coastGrip, tuning);
}

function coast(seeker: SeekerView, grip: number, { restSpeed }: Tuning): void {
  steer(seeker, CALM, 0, lengthOf(seeker.vx, seeker.vy) < restSpeed ? 1 : grip);
}

function travel(seeker: SeekerView, wind: Point, level: Level, tuning: Tuning): number {
  const from = { x: seeker.x, y: seeker.y };
  const by = { x: (seeker.vx + wind.x) * TICK, y: (seeker.vy + wind.y) * TICK };
  const hull = { radius: tuning.seekerRadius, bounce: tuning.wallBounce };
  slideIn(level, seeker, by, hull);
  return distance(from, seeker);
}
