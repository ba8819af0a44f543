import {
  directionTo,
  distance,
  inputFor,
  itemAt,
  NO_INPUT,
  Paths,
  strengthOf,
  type Body,
  type Input,
  type Pilot,
  type Random,
  type Seat,
  type Strength,
} from "#kit/rules";
import { dodge, turned, type Danger } from "./dodging.ts";
import { solidsOf, type Level } from "./level.ts";
import type { QuidditchOptions } from "./options.ts";
import type { ChaseView } from "./schema.ts";
import { releaseTickOf } from "./view.ts";

interface Skill {
  /** Once the snitch is out it waits from this many ticks to twice as many. */
  reaction: number;
  /** How many ticks it holds an input. */
  hold: number;
  throttle: number;
  /** How far sideways its aim strays, for each length ahead. */
  wobble: number;
  /** How many seconds ahead of the snitch it aims, at most. */
  lead: number;
  /** At each decision, in a hundred. */
  dodgeChance: number;
  boostChance: number;
}

// prettier-ignore
const SKILLS: Record<Strength, Skill> = {
  easy: { reaction: 45, hold: 18, throttle: 0.6, wobble: 0.4, lead: 0, dodgeChance: 50, boostChance: 0 },
  medium: { reaction: 30, hold: 12, throttle: 0.85, wobble: 0.2, lead: 0.3, dodgeChance: 85, boostChance: 10 },
  hard: { reaction: 24, hold: 10, throttle: 0.95, wobble: 0.1, lead: 0.5, dodgeChance: 95, boostChance: 20 },
};

const BERTH = 0.65;
/** A boost needs this much straight flight ahead, unless it is for the snitch itself. */
const BOOST_ROOM = 3.5;

export function makeBot(options: QuidditchOptions, seat: Seat, random: Random): Pilot<ChaseView> {
  return makeSeekerBot(options, { side: seat, strength: strengthOf(options.bots, seat) }, random);
}

interface Part<View> {
  side: number;
  strength: Strength;
  /** What a mode gives it to dodge, besides the level's own bludgers. */
  dangersIn?: (view: View) => Danger[];
}

export function makeSeekerBot<View extends ChaseView>(
  options: QuidditchOptions,
  { side, strength, dangersIn }: Part<View>,
  random: Random,
): Pilot<View> {
  const skill = SKILLS[strength];
  let releaseTick = 0;
  let nextDecision = 0;
  let held = NO_INPUT;

  function decide(view: View, snitch: Body): Input {
    const seeker = itemAt(view.crafts, side);
    const paths = pathsOf(itemAt(options.levels, view.levelIndex), options);
    const seconds = Math.min(skill.lead, distance(seeker, snitch) / options.tuning.boostSpeed);
    const ahead = { x: snitch.x + snitch.vx * seconds, y: snitch.y + snitch.vy * seconds };
    const goal = paths.isClear(snitch, ahead) ? ahead : snitch;
    const stop = paths.nextStop(seeker, goal);
    const stray = (skill.wobble * (random.below(21) - 10)) / 10;
    const aim = turned(directionTo(seeker, stop), 1, stray);

    const hasRoom = stop === goal || distance(seeker, stop) > BOOST_ROOM;
    const boost = seeker.boost === 0 && hasRoom && random.below(100) < skill.boostChance;
    const plan = { heading: aim, throttle: skill.throttle, boost };
    const isAlert = random.below(100) < skill.dodgeChance && !itemAt(view.tallies, side).isImmune;
    const dangers = dangersIn?.(view) ?? [];
    const chosen = isAlert ? dodge(plan, { seeker, view, options, paths, dangers }) : plan;
    const { heading, throttle } = chosen;
    return inputFor(heading.x * throttle, heading.y * throttle, chosen.boost);
  }

  return (view) => {
    if (view.phase !== "flying" || !view.snitch) return NO_INPUT;
    if (releaseTickOf(view) !== releaseTick) {
      releaseTick = releaseTickOf(view);
      nextDecision = releaseTick + skill.reaction + random.below(skill.reaction);
      held = NO_INPUT;
    }
    if (view.tick >= nextDecision && itemAt(view.crafts, side).stun === 0) {
      nextDecision = view.tick + skill.hold;
      held = decide(view, view.snitch);
    }
    return held;
  };
}

const charted = new WeakMap<Level, Paths>();

/** To a route, a still bludger is one more tower. */
function pathsOf(level: Level, { tuning }: QuidditchOptions): Paths {
  let paths = charted.get(level);
  if (!paths) {
    const still = level.patrols
      .filter(({ from, to }) => distance(from, to) === 0)
      .map(({ from, to }) => ({ from, to, radius: tuning.bludgerRadius }));
    paths = new Paths(level.pitch, [...solidsOf(level), ...still], BERTH);
    charted.set(level, paths);
  }
  return paths;
}
