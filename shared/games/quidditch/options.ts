import { BOTS_OPTION } from "../../live/strengths.ts";
import type { OptionRanges } from "../options.ts";
import type { Level } from "./level.ts";
import { LEVELS } from "./levels.ts";

/** Lengths are in broom-lengths, and speeds in broom-lengths a second. */
const TUNING = {
  seekerRadius: 0.45,
  bludgerRadius: 0.45,
  /** How near a seeker's middle must come to the snitch's. */
  catchReach: 0.9,
  topSpeed: 5.5,
  boostTicks: 24,
  /** From the start of one boost to the next. */
  boostCycleTicks: 170,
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
