import { BOTS_OPTION, type OptionRanges } from "#kit/rules";
import type { Level } from "./level.ts";
import { LEVELS } from "./levels.ts";

/**
 * Lengths are in broom-lengths, and speeds in broom-lengths a second. A grip is the share of the way
 * from its velocity to the one it wants that a thing goes in a tick.
 */
const TUNING = {
  seekerRadius: 0.45,
  bludgerRadius: 0.45,
  snitchRadius: 0.2,
  /** How near a seeker's middle must come to the snitch's: a touch, and room for a late patch. */
  catchReach: 1,

  topSpeed: 5.5,
  steerGrip: 0.15,
  coastGrip: 0.08,
  /** Any slower with the stick at rest, and a seeker stops. */
  restSpeed: 0.05,
  boostSpeed: 10,
  boostGrip: 0.25,
  boostTicks: 24,
  /** From the start of one boost to the next. */
  boostCycleTicks: 170,
  wallBounce: 0.15,
  bumpBounce: 0.8,
  /** Seekers that close this fast are heard to bump. */
  loudBumpSpeed: 2.5,

  knockSpeed: 7,
  stunGrip: 0.07,
  stunTicks: 40,
  /** Counted from the end of the stun. */
  immuneTicks: 90,
  hunterSpeed: 2.6,
  hunterGrip: 0.04,
  /** Hunters keep this far from each other, and from a seeker whom they cannot hurt. */
  hunterBerth: 2.5,

  snitchGrip: 0.075,
  /** How hard the snitch weaves, shies from walls and flees, against 1 for flying straight on. */
  snitchWeave: 0.5,
  snitchShyness: 3,
  snitchFear: 2,
  snitchWeaveTicks: 150,
  snitchWallSight: 1.8,
  snitchSeekerSight: 7,
  /** It heeds the further seeker too, when they are less than this much further. */
  snitchTornWithin: 2,
  /** The share of its speed that a tired snitch keeps. */
  tiredPace: 0.4,

  catchPoints: 150,
  movePoints: 100,
  countdownTicks: 180,
  cardTicks: 210,
  tiredAfterTicks: 45 * 60,
  levelTicks: 90 * 60,
};

export type Tuning = typeof TUNING;

/** The record keeps the levels and the tuning, so that retuning the game breaks no stored match. */
export type QuidditchOptions = {
  firstLevel: number;
  lastLevel: number;
  bots: string;
  levels: readonly Level[];
  tuning: Tuning;
};

const LEVEL_NUMBERS = { kind: "count", min: 1, max: 7 } as const;

export const optionRanges: OptionRanges = {
  firstLevel: LEVEL_NUMBERS,
  lastLevel: LEVEL_NUMBERS,
  bots: BOTS_OPTION,
};

/** A first level beyond the last takes the last along. */
export function resolveOptions(chosen: Partial<QuidditchOptions>): QuidditchOptions {
  const { firstLevel = 1, bots = "easy" } = chosen;
  const lastLevel = Math.max(firstLevel, chosen.lastLevel ?? LEVELS.length);
  const levels = LEVELS.slice(firstLevel - 1, lastLevel);
  return { firstLevel, lastLevel, bots, levels, tuning: TUNING };
}

/** A knock-out's matches are of three levels, from the host's first or as near it as they fit. */
export function forKnockOut(chosen: Partial<QuidditchOptions>): Partial<QuidditchOptions> {
  const firstLevel = Math.min(chosen.firstLevel ?? 1, LEVELS.length - 2);
  return { ...chosen, firstLevel, lastLevel: firstLevel + 2 };
}
