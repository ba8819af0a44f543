import { BOTS_OPTION, type OptionRanges, type Strength } from "#kit/rules";
import { BRANDS } from "../../rules/brands.ts";
import { HANDLING } from "../../rules/handling.ts";
import { YARDS, type Yard } from "./yards.ts";

export interface Skill {
  /** It holds an input for this many ticks, and up to half as many again. */
  hold: number;
  throttle: number;
  /** How many lengths of lawn it weighs up in each direction. */
  sight: number;
  /** How far it may misjudge a direction, in lengths of long grass. */
  whim: number;
  /** From how far off it goes for a prize, and for a rival. */
  greed: number;
  spite: number;
}

const SKILLS: Record<Strength, Skill> = {
  easy: { hold: 26, throttle: 0.72, sight: 4, whim: 5, greed: 4, spite: 0 },
  medium: { hold: 18, throttle: 0.9, sight: 6, whim: 3, greed: 8, spite: 2.5 },
  hard: { hold: 10, throttle: 1.1, sight: 7, whim: 1, greed: 12, spite: 3 },
};

/** Lengths are in mower-lengths, and speeds in mower-lengths a second. */
const TUNING = {
  ...HANDLING,
  brand: BRANDS.daisy,
  /** The blade's radius, by the size of a team: a few must cover as large a lawn as many. */
  blades: [1.7, 1.25, 1.05, 0.9, 0.82, 0.75],
  /** Where the grass is felt, beyond the blade. */
  feelAhead: 0.6,

  /** A ram is at least this fast towards its victim, and this much faster than the victim comes. */
  ramSpeed: 2.5,
  turnedTicks: 180,

  prizeTicks: 420,
  /** In a round's last stretch. */
  hurriedPrizeTicks: 150,
  mostPrizes: 3,
  prizeReach: 1.3,
  burstRadius: 4.5,
  /** What petrol adds to the blade's radius. */
  giantBlade: 1,
  giantTicks: 360,

  countdownTicks: 300,
  hurryTicks: 900,
  measuringTicks: 240,
  verdictTicks: 360,

  /** They are rules, since the robot drives by them. */
  skills: SKILLS,
};

export type Tuning = typeof TUNING;

/** The record keeps the yards and the tuning, so that retuning breaks no stored match. */
export type TurfOptions = {
  /** Of a round. */
  seconds: number;
  bots: string;
  yards: readonly Yard[];
  tuning: Tuning;
};

export const optionRanges: OptionRanges = {
  seconds: { kind: "count", min: 20, max: 120 },
  bots: BOTS_OPTION,
};

export function resolveOptions(chosen: Partial<TurfOptions>): TurfOptions {
  const { seconds = 90, bots = "medium" } = chosen;
  return { seconds, bots, yards: YARDS, tuning: TUNING };
}
