import { BOTS_OPTION, type OptionRanges } from "#kit/rules";
import { BRANDS } from "./brands.ts";
import type { Circuit } from "./circuit.ts";
import { CIRCUITS } from "./circuits.ts";

/** Lengths are in mower-lengths, and speeds in mower-lengths a second. */
const TUNING = {
  brands: BRANDS,
  laps: 2,

  hull: { radius: 0.45, bounce: 0.3 },
  bladeRadius: 0.55,
  /** Where the grass is felt: past the blade by more than half a cell's diagonal. */
  feelAhead: 0.95,
  /** The share of its top speed that any mower keeps in mud. */
  mud: 0.45,
  /** In radians a tick, nearly. */
  turnRate: 0.06,
  /** The share of the way to the speed it wants that a mower goes in a tick. */
  pickUp: 0.045,
  braking: 0.08,
  /** It backs up while the cosine from its heading to the stick is below this: past 114°. */
  reverseBelow: -0.4,
  reversePace: 0.7,
  /** Any slower with the stick at rest, and a mower stops. */
  restSpeed: 0.05,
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
