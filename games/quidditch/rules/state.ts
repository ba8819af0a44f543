import { itemAt, type Body } from "#kit/rules";
import type { Level } from "./level.ts";
import type { QuidditchOptions, Tuning } from "./options.ts";
import type { LevelCardView, Phase, SeekerView } from "./schema.ts";

export interface Flyer extends SeekerView {
  /** Ticks until a bludger can hurt again. */
  immunity: number;
  isImmune: boolean;
}

export interface Seeker extends Flyer {
  /** Broom-lengths, on this level. */
  flown: number;
  catchPoints: number;
  banked: number;
}

/** Two seekers after a snitch, in any mode. */
export interface Chase {
  readonly options: QuidditchOptions;
  tick: number;
  levelIndex: number;
  phase: Phase;
  goTick: number;
  /** When the card that is showing makes way. */
  cardEndTick: number;
  readonly seekers: Flyer[];
  snitch: Body | undefined;
  whim: number;
  hunters: Body[];
}

export interface Match extends Chase {
  readonly seekers: Seeker[];
  readonly cards: LevelCardView[];
}

export function levelOf({ options, levelIndex }: Chase): Level {
  return itemAt(options.levels, levelIndex);
}

/** A move is one whole broom-length flown. */
export function movesOf({ flown }: Seeker): number {
  return Math.floor(flown);
}

export function movePointsOf(seeker: Seeker, { movePoints }: Tuning): number {
  return Math.max(0, movePoints - movesOf(seeker));
}
