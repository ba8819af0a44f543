import {
  between,
  directionTo,
  distance,
  inputFor,
  itemAt,
  lengthOf,
  NO_INPUT,
  strengthOf,
  type Input,
  type Pilot,
  type Point,
  type Random,
  type Seat,
  type Strength,
} from "#kit/rules";
import type { Circuit } from "./circuit.ts";
import { courseOf, locate } from "./course.ts";
import { isMuddy } from "./ground.ts";
import { isTight, spotsAt } from "./lanes.ts";
import { isCutAt } from "./lawn.ts";
import type { MowerOptions } from "./options.ts";
import type { MowerCraft, MowerView } from "./schema.ts";

interface Skill {
  /** After "Go" it waits from this many ticks to twice as many. */
  reaction: number;
  /** How many ticks it holds an input. */
  hold: number;
  throttle: number;
  /** How far sideways its aim strays, for each length ahead. */
  wobble: number;
  /** On its worst day it eases off at this many decisions in a hundred. Each round is a new day. */
  nerves: number;
}

const SKILLS: Record<Strength, Skill> = {
  easy: { reaction: 30, hold: 18, throttle: 0.65, wobble: 0.25, nerves: 45 },
  medium: { reaction: 15, hold: 15, throttle: 1, wobble: 0.12, nerves: 45 },
  hard: { reaction: 6, hold: 12, throttle: 1.1, wobble: 0, nerves: 4 },
};

const EASED_OFF = 0.6;
/** It aims at a spot this far along the course, and on the way to one twice as far. */
const LOOK_AHEAD = 3.5;
const PROBES = [0.25, 0.5, 0.75, 1];
/** What each probe of the way adds, in lengths of detour. */
const COSTS = { longGrass: 0.3, mud: 1, mower: 0.6, blocked: 4 };
const STUCK = { speed: 0.8, decisions: 3 };

export function makeBot(options: MowerOptions, seat: Seat, random: Random): Pilot<MowerView> {
  const skill = SKILLS[strengthOf(options.bots, seat)];
  let goTick = 0;
  let nextDecision = 0;
  let nerves = 0;
  let stalls = 0;
  let held = NO_INPUT;

  function decide(view: MowerView, mower: MowerCraft): Input {
    stalls = lengthOf(mower.vx, mower.vy) < STUCK.speed ? stalls + 1 : 0;
    if (stalls >= STUCK.decisions) {
      stalls = 0;
      nextDecision += skill.hold;
      return aim({ x: -mower.hx, y: -mower.hy }, 0.5, 1);
    }
    const spot = bestSpot(view, mower, itemAt(options.circuits, view.round - 1));
    const throttle = random.below(100) < nerves ? EASED_OFF : skill.throttle;
    return aim(directionTo(mower, spot), skill.wobble, throttle);
  }

  function aim({ x, y }: Point, wobble: number, throttle: number): Input {
    const stray = (wobble * (random.below(21) - 10)) / 10;
    return inputFor((x - y * stray) * throttle, (y + x * stray) * throttle, false);
  }

  return (view) => {
    const mower = itemAt(view.crafts, seat);
    if (view.phase !== "racing" || mower.hold > 0) return NO_INPUT;
    if (view.goTick !== goTick) {
      goTick = view.goTick;
      nextDecision = goTick + skill.reaction + random.below(skill.reaction);
      nerves = random.below(skill.nerves);
      stalls = 0;
      held = NO_INPUT;
    }
    if (view.tick >= nextDecision) {
      nextDecision = view.tick + skill.hold;
      held = decide(view, mower);
    }
    return held;
  };
}

function bestSpot(view: MowerView, mower: MowerCraft, circuit: Circuit): Point {
  const { along, way } = locate(courseOf(circuit), mower);
  const beyond = spotsAt(circuit, along + 2 * LOOK_AHEAD);
  let best = { x: mower.x + way.x, y: mower.y + way.y };
  let least = Infinity;
  for (const spot of spotsAt(circuit, along + LOOK_AHEAD)) {
    let cost = beyond.reduce((nearest, next) => Math.min(nearest, distance(spot, next)), Infinity);
    cost += distance(mower, spot);
    for (const share of PROBES) {
      if (cost < least) cost += costAt(between(mower, spot, share), view, mower, circuit);
    }
    if (cost >= least) continue;
    least = cost;
    best = spot;
  }
  return best;
}

function costAt(point: Point, view: MowerView, mower: MowerCraft, circuit: Circuit): number {
  if (isTight(circuit, point)) return COSTS.blocked;
  if (isMuddy(circuit, point)) return COSTS.mud;
  const isTaken = view.crafts.some(
    (other) => other !== mower && other.hold === 0 && distance(other, point) < 0.8,
  );
  return (isTaken ? COSTS.mower : 0) + (isCutAt(view.lawn, point.x, point.y) ? 0 : COSTS.longGrass);
}
