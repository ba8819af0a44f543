import { TICKS_PER_SECOND as SECOND, type Strength } from "#kit/rules";
import * as classic from "../../rules/options.ts";

/** How well a bot, or the house, beats. */
interface Aim {
  /** Once it is ready, it swings on one tick in so many. */
  patience: number;
  /** The share of a seeker's way during the warning that it allows for. */
  lead: number;
  /** It is out by up to this many broom-lengths, each way. */
  scatter: number;
  /** Whether it holds back when its own seeker is in the way, or the other cannot be hurt. */
  isCareful: boolean;
}

/** These are the rules' too, since the house beats by them. */
const AIMS: Record<Strength, Aim> = {
  easy: { patience: 90, lead: 0.4, scatter: 2.2, isCareful: false },
  medium: { patience: 60, lead: 0.75, scatter: 1.4, isCareful: false },
  hard: { patience: 20, lead: 0.85, scatter: 0.6, isCareful: true },
};

/** What differs from the classic game's tuning, and what is added to it. */
const TUNING = {
  countdownTicks: 4 * SECOND,
  cardTicks: 4 * SECOND,
  levelTicks: 45 * SECOND,
  tiredAfterTicks: 10 * SECOND,

  /** From a catch to the next snitch. */
  releaseTicks: SECOND,
  /** The next snitch is let go at least this far from both seekers. */
  perchDistance: 7,
  /** It takes the most even of this many places. */
  perchDraws: 6,

  /** From a tap until its bludger lands. */
  warningTicks: 54,
  /** It hits a seeker whose middle is this near. */
  blastReach: 1.5,
  /** From one swing to the next, and how much more for each beater on a side. */
  coolDownTicks: 2 * SECOND,
  coolDownTicksEach: 36,
  hitPoints: 10,
  aims: AIMS,
};

export type BeatersTuning = classic.Tuning & typeof TUNING;
export type BeatersOptions = classic.QuidditchOptions & { tuning: BeatersTuning };

export function resolveOptions(chosen: Partial<BeatersOptions>): BeatersOptions {
  const options = classic.resolveOptions({ ...chosen, bots: chosen.bots ?? "medium" });
  return { ...options, tuning: { ...options.tuning, ...TUNING } };
}
