import { TICKS_PER_SECOND } from "#kit/rules";
import { playSound, type Frame } from "#kit/screen";
import type { Tuning } from "../../rules/options.ts";
import type { ChaseView } from "../../rules/schema.ts";
import { conditionOf } from "./conditions.ts";
import { boostSound, PIP } from "./sounds.ts";

/** Plays the sounds that no event brings: the countdown's, and boosts. */
export function makeListener<View extends ChaseView>(
  tuning: Tuning,
  isMine: (side: number, view: View) => boolean,
): (frame: Frame<View>) => void {
  let secondsToGo = 0;
  const wasBoosting: boolean[] = [];

  return ({ view, lead }) => {
    const ticksToGo = view.phase === "countdown" ? view.goTick - view.tick - lead : 0;
    const count = Math.max(0, Math.ceil(ticksToGo / TICKS_PER_SECOND));
    // `lead` wavers, so a count that steps back up by one is not a new second.
    if (count < secondsToGo || count > secondsToGo + 1) {
      if (count >= 1 && count <= 3) playSound(PIP);
      secondsToGo = count;
    }
    for (const side of view.crafts.keys()) {
      const { isBoosting } = conditionOf(view, side, tuning);
      if (isBoosting && !wasBoosting[side]) playSound(boostSound(isMine(side, view)));
      wasBoosting[side] = isBoosting;
    }
  };
}
