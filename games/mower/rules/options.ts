import { BOTS_OPTION, type OptionRanges } from "#kit/rules";
import { BRANDS } from "./brands.ts";
import type { Circuit } from "./circuit.ts";
import { CIRCUITS } from "./circuits.ts";
import { HANDLING } from "./handling.ts";

/** Lengths are in mower-lengths, and speeds in mower-lengths a second. */
const TUNING = {
  brands: BRANDS,
  laps: 2,

  ...HANDLING,
  bladeRadius: 0.55,
  /** Where the grass is felt: past the blade by more than half a cell's diagonal. */
  feelAhead: 0.95,
  /** A knock that changes its speed by this much is heard. */
  loudBumpSpeed: 1.5,
  wrongWaySpeed: 1.5,

  countdownTicks: 180,
  standingsTicks: 360,
  lastStandingsTicks: 120,
  /** How long the others have after the first finisher, and how long anybody has to be first. */
  graceMs: 30_000,
  roundMs: 180_000,
  /** For each length left. Slower than long grass, so that stopping never pays. */
  penaltyMs: 500,
};

export type Tuning = typeof TUNING;

/** The record keeps the circuits and the tuning, so that retuning breaks no stored match. */
export type MowerOptions = {
  rounds: number;
  bots: string;
  /** A list with commas, by seat. A seat that has none is dealt one. */
  brands: string;
  circuits: readonly Circuit[];
  tuning: Tuning;
};

export const optionRanges: OptionRanges = {
  rounds: { kind: "count", min: 2, max: 4 },
  bots: BOTS_OPTION,
};

export function resolveOptions(chosen: Partial<MowerOptions>): MowerOptions {
  const { rounds = 3, bots = "easy", brands = "" } = chosen;
  return { rounds, bots, brands, circuits: CIRCUITS.slice(0, rounds), tuning: TUNING };
}
