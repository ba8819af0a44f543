/** Drives the bots, and the robot too. So unlike other games' bots, this is part of the rules. */
import {
  directionTo,
  distance,
  inputFor,
  itemAt,
  NO_INPUT,
  strengthOf,
  teamOf,
  type Input,
  type Pilot,
  type Point,
  type Random,
  type Seat,
} from "#kit/rules";
import { BLOCKED, cutLine, growLawn, LONG, ownerAt, ownerFor, type Lawn } from "./lawn.ts";
import type { Skill, TurfOptions } from "./options.ts";
import type { TurfView } from "./schema.ts";
import { isTurned, mowsFor, yardOf } from "./state.ts";
import { radiiOf, stillHolds } from "./swaths.ts";

/** Its picture of the lawn is coarser than the rules', and so a quarter of the work. */
const CELL = 1;

/** The turns that it weighs, as cosine and sine. Any sharper, and the mower would back up. */
const TURNS = [
  [1, 0],
  [0.94, 0.34],
  [0.94, -0.34],
  [0.71, 0.71],
  [0.71, -0.71],
  [0.26, 0.97],
  [0.26, -0.97],
  [-0.26, 0.97],
  [-0.26, -0.97],
] as const;

/** In lengths of long grass. A rival's turf is worth two: one gained, and one that they lose. */
const WORTH = { rivals: 2, straightOn: 1.5, blocked: -12, prize: 30, ram: 8, teamMate: -4 };
/** It keeps this far from its own side, who would only mow the same grass. */
const ELBOW_ROOM = 4;
/** How far ahead of a rival it aims, in seconds of their travel. */
const LEAD = 0.35;

export interface Mind {
  round: number;
  lawn: Lawn | undefined;
  nextDecision: number;
  held: Input;
}

interface Lure extends Point {
  worth: number;
}

export function freshMind(): Mind {
  return { round: 0, lawn: undefined, nextDecision: 0, held: NO_INPUT };
}

export function makeBot(options: TurfOptions, seat: Seat, random: Random): Pilot<TurfView> {
  const mind = freshMind();
  return (view) => think(mind, view, seat, options, random);
}

export function think(
  mind: Mind,
  view: TurfView,
  mower: number,
  options: TurfOptions,
  random: Random,
): Input {
  if (view.phase !== "mowing") return NO_INPUT;
  if (view.tick < mind.nextDecision) return mind.held;
  const skill = options.tuning.skills[strengthOf(options.bots, mower)];
  const { x, y } = bestWay(view, mower, survey(mind, view, options), skill, random);
  mind.nextDecision = view.tick + skill.hold + random.below(Math.ceil(skill.hold / 2));
  mind.held = inputFor(x * skill.throttle, y * skill.throttle, false);
  return mind.held;
}

export function survey(
  mind: Mind,
  { round, swaths, crafts }: TurfView,
  options: TurfOptions,
): Lawn {
  if (!mind.lawn || mind.round !== round || !stillHolds(mind.lawn.read, swaths)) {
    mind.round = round;
    mind.lawn = growLawn(yardOf(options, round), radiiOf(options.tuning, crafts.length), CELL);
  }
  for (const line of swaths.slice(mind.lawn.read.count)) cutLine(mind.lawn, line);
  return mind.lawn;
}

function bestWay(view: TurfView, mower: number, lawn: Lawn, skill: Skill, random: Random): Point {
  const craft = itemAt(view.crafts, mower);
  const lures = luresFor(view, mower, skill);
  // While it is turned, it does least harm where the rivals have mown already.
  const spared = ownerFor(mowsFor(view, mower));
  const sign = isTurned(view, mower) ? -1 : 1;
  let best = { x: craft.hx, y: craft.hy };
  let most = -Infinity;
  for (const [cos, sin] of TURNS) {
    const way = { x: craft.hx * cos - craft.hy * sin, y: craft.hy * cos + craft.hx * sin };
    let worth = WORTH.straightOn * cos + (skill.whim * random.below(100)) / 100;
    for (let step = 1; step <= skill.sight; step++) {
      const owner = ownerAt(lawn, craft.x + way.x * step, craft.y + way.y * step);
      if (owner === BLOCKED) {
        worth += WORTH.blocked / (step * step);
        break;
      }
      // It will have turned again before it comes to what is far off.
      const weight = sign * (1.5 - step / skill.sight);
      if (owner !== spared) worth += weight * (owner === LONG ? 1 : WORTH.rivals);
    }
    for (const lure of lures) worth += lure.worth * (way.x * lure.x + way.y * lure.y);
    if (worth <= most) continue;
    most = worth;
    best = way;
  }
  return best;
}

/** The ways to whatever draws or repels it. It leaves a prize to anybody who is nearer. */
function luresFor(view: TurfView, mower: number, { greed, spite }: Skill): Lure[] {
  const lures: Lure[] = [];
  if (isTurned(view, mower)) return lures;
  const craft = itemAt(view.crafts, mower);
  const notice = (spot: Point, reach: number, worth: number): void => {
    const gap = distance(craft, spot);
    if (gap >= reach) return;
    const { x, y } = directionTo(craft, spot);
    lures.push({ x, y, worth: worth * (1 - gap / reach / 2) });
  };
  for (const prize of view.prizes) {
    const gap = distance(craft, prize);
    if (view.crafts.every((it) => distance(it, prize) >= gap)) notice(prize, greed, WORTH.prize);
  }
  view.crafts.forEach(({ x, y, vx, vy }, other) => {
    if (other === mower || isTurned(view, other)) return;
    if (teamOf(other) === teamOf(mower)) notice({ x, y }, ELBOW_ROOM, WORTH.teamMate);
    else notice({ x: x + vx * LEAD, y: y + vy * LEAD }, spite, WORTH.ram);
  });
  return lures;
}
