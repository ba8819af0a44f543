import { itemAt, type Body } from "#kit/rules";
import type { Level } from "./level.ts";
import type { QuidditchOptions, Tuning } from "./options.ts";
import type { LevelCardView, Phase, SeekerView } from "./schema.ts";

export interface Seeker extends SeekerView {
  /** Broom-lengths, on this level. */
  flown: number;
  /** Ticks until a bludger can hurt again. */
  immunity: number;
  isImmune: boolean;
  catchPoints: number;
  banked: number;
}

export interface Match {
  readonly options: QuidditchOptions;
  tick: number;
  levelIndex: number;
  phase: Phase;
  goTick: number;
  /** When the card that is showing makes way. */
  cardEndTick: number;
  readonly seekers: Seeker[];
  snitch: Body | undefined;
  whim: number;
  hunters: Body[];
  readonly cards: LevelCardView[];
}

export function levelOf({ options, levelIndex }: Match): Level {
  return itemAt(options.levels, levelIndex);
}

/** A move is one whole broom-length flown. */
export function movesOf({ flown }: Seeker): number {
  return Math.floor(flown);
}

export function movePointsOf(seeker: Seeker, { movePoints }: Tuning): number {
  return Math.max(0, movePoints - movesOf(seeker));
}
