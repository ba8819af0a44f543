import { directionTo, distance, range, sum } from "#kit/rules";
import type { Aids } from "#kit/screen";
import { riskOn, twoButtons } from "../../screen/aids.ts";
import { freshMind, survey, type Mind } from "../rules/bot.ts";
import { BLOCKED, LONG, ownerAt, ownerFor } from "../rules/lawn.ts";
import type { TurfOptions } from "../rules/options.ts";
import type { TurfView } from "../rules/schema.ts";
import { isTurned, mowsFor, yardOf } from "../rules/state.ts";

/** In mower-lengths. To shy sooner would keep a mower from the grass along the fence. */
const WALL_SIGHT = 1;
const GRASS_SIGHT = 7;
const PRIZE_SIGHT = 7;
/** What each length ahead takes off the risk, and what heading straight for a prize does. */
const WORTH = { long: 0.08, rivals: 0.16, blocked: -0.05, prize: 2 };

/** A bot's picture of the lawn, for each match. */
const minds = new WeakMap<TurfOptions, Mind>();

export const aids: Aids<TurfOptions, TurfView> = {
  twoButtons,
  riskFor(craft, view, options, mower) {
    const riskOf = riskOn(yardOf(options, view.round), craft, WALL_SIGHT);
    if (isTurned(view, mower)) return riskOf;
    const mind = minds.get(options) ?? freshMind();
    minds.set(options, mind);
    const lawn = survey(mind, view, options);
    const own = ownerFor(mowsFor(view, mower));
    const worthOf = (owner: number): number => {
      if (owner === BLOCKED) return WORTH.blocked;
      if (owner === own) return 0;
      return owner === LONG ? WORTH.long : WORTH.rivals;
    };
    const prize = view.prizes.find((it) => distance(craft, it) < PRIZE_SIGHT);
    const lure = prize ? directionTo(craft, prize) : { x: 0, y: 0 };
    return (way) => {
      const ahead = range(GRASS_SIGHT).map((at) =>
        ownerAt(lawn, craft.x + way.x * (at + 1), craft.y + way.y * (at + 1)),
      );
      const towardsPrize = Math.max(0, way.x * lure.x + way.y * lure.y);
      return riskOf(way) - sum(ahead.map(worthOf)) - WORTH.prize * towardsPrize;
    };
  },
};
