import { itemAt } from "#kit/rules";
import type { Tuning } from "../../rules/options.ts";
import type { ChaseView } from "../../rules/schema.ts";

/** The other seeker is drawn in the past, so for this long after "Go" may still be held. */
const RELEASE_TICKS = 20;

/** All that a seeker shows beyond where they are. */
export interface Condition {
  readonly isWaiting: boolean;
  readonly isBoosting: boolean;
  readonly isDazed: boolean;
  readonly isImmune: boolean;
  /** Of the boost, from 0 to 1. */
  readonly charge: number;
}

export function conditionOf(view: ChaseView, side: number, tuning: Tuning): Condition {
  const { boost, stun } = itemAt(view.crafts, side);
  const isFlying = view.phase === "flying";
  const recharge = tuning.boostCycleTicks - tuning.boostTicks;
  const isBoosting = isFlying && boost > recharge;
  const charge = isBoosting ? (boost - recharge) / tuning.boostTicks : 1 - boost / recharge;
  return {
    isWaiting: view.phase === "countdown" && stun > 0,
    isBoosting,
    isDazed: isFlying && stun > 0 && view.tick - view.goTick > RELEASE_TICKS,
    isImmune: isFlying && itemAt(view.tallies, side).isImmune,
    charge: isFlying ? charge : 1,
  };
}
