import {
  between,
  distance,
  isFarFrom,
  lengthOf,
  pull,
  shareAlong,
  steer,
  TICK,
  toAndFro,
  type Body,
  type Point,
  type Random,
} from "#kit/rules";
import type { Level } from "./level.ts";
import { slideIn, solidsNear } from "./nearby.ts";
import type { Tuning } from "./options.ts";

const START_STEPS = 64;
const WHIMS = 100;

/** All that the snitch's flight depends on. The view has it all, so that a client can foresee it. */
export interface Sky {
  readonly level: Level;
  readonly tuning: Tuning;
  readonly seekers: readonly Point[];
  readonly whim: number;
  /** Since it was let go. */
  readonly ticks: number;
}

interface Release {
  snitch: Body;
  whim: number;
}

/** On the middle line, so as far from one seeker as from the other. One that moves sets off along it. */
export function releaseSnitch(level: Level, random: Random): Release {
  const [top, bottom] = random.pick(level.snitchStarts);
  const y = top + ((bottom - top) * random.below(START_STEPS + 1)) / START_STEPS;
  return releaseSnitchAt({ x: 0, y }, level, random);
}

export function releaseSnitchAt({ x, y }: Point, level: Level, random: Random): Release {
  const vy = level.snitch === "still" ? 0 : random.pick([-1, 1]);
  // Its sign mirrors the whole flight, so that no way of weaving favours a side.
  const whim = random.pick([-1, 1]) * (1 + random.below(WHIMS));
  return { snitch: { x, y, vx: 0, vy }, whim };
}

export function moveSnitch(snitch: Body, sky: Sky): void {
  const { level, tuning, ticks } = sky;
  if (level.snitch === "still") return;
  const heading = weave(snitch, sky);
  shyFromWalls(heading, snitch, sky);
  if (level.snitch === "flees") flee(heading, snitch, sky);

  const pace = ticks >= tuning.tiredAfterTicks ? tuning.tiredPace : 1;
  // Where its urges cancel out it hesitates, and does not dart off whichever way is left over.
  const resolve = Math.min(1, lengthOf(heading.x, heading.y));
  steer(snitch, heading, level.snitchSpeed * pace * resolve, tuning.snitchGrip);
  // It keeps a seeker's distance from the walls, so that it can go nowhere that a seeker cannot.
  const hull = { radius: tuning.seekerRadius, bounce: tuning.wallBounce };
  slideIn(level, snitch, { x: snitch.vx * TICK, y: snitch.vy * TICK }, hull);
}

/** Straight on, but swinging from side to side. */
function weave({ vx, vy }: Body, { tuning, whim, ticks }: Sky): Point {
  const swing = 2 * toAndFro(ticks / tuning.snitchWeaveTicks + Math.abs(whim) / WHIMS) - 1;
  const turn = Math.sign(whim) * swing * tuning.snitchWeave;
  // A slow snitch has little way on, or a tiny error in its velocity would swing its heading.
  const speed = Math.max(1, lengthOf(vx, vy));
  return { x: (vx - vy * turn) / speed, y: (vy + vx * turn) / speed };
}

function shyFromWalls(heading: Point, snitch: Body, { level, tuning }: Sky): void {
  for (const wall of solidsNear(level, snitch)) {
    if (isFarFrom(wall, snitch, tuning.snitchWallSight)) continue;
    const nearest = between(wall.from, wall.to, shareAlong(wall.from, wall.to, snitch));
    const closeness = 1 - (distance(snitch, nearest) - wall.radius) / tuning.snitchWallSight;
    if (closeness > 0) pull(heading, nearest, snitch, tuning.snitchShyness * closeness * closeness);
  }
}

/** From the nearer seeker. It turns from one to the other by degrees: a jerk could not be foreseen. */
function flee(heading: Point, snitch: Body, { seekers, tuning }: Sky): void {
  let nearest = tuning.snitchSeekerSight;
  for (const seeker of seekers) nearest = Math.min(nearest, distance(seeker, snitch));
  const fear = tuning.snitchFear * (1 - nearest / tuning.snitchSeekerSight);
  for (const seeker of seekers) {
    const heed = 1 - (distance(seeker, snitch) - nearest) / tuning.snitchTornWithin;
    if (heed > 0) pull(heading, seeker, snitch, fear * heed);
  }
}
