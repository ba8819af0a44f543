import { NO_INPUT, strengthOf, teamOf } from "#kit/rules";
import type { Pilot, Random, Seat, Strength } from "#kit/rules";
import { makeSeekerBot } from "../../rules/bot.ts";
import type { Danger } from "../../rules/dodging.ts";
import { seekersIn } from "../../rules/view.ts";
import { takeAim } from "./aiming.ts";
import { canSwing } from "./beating.ts";
import type { BeatersOptions } from "./options.ts";
import type { BeatersView } from "./schema.ts";

/** How long a seeker takes to notice a warning, as a person would. */
const NOTICE_TICKS = { easy: 36, medium: 28, hard: 20 };

export function makeBot(options: BeatersOptions, seat: Seat, random: Random): Pilot<BeatersView> {
  const strength = strengthOf(options.bots, seat);
  const dangersIn = (view: BeatersView): Danger[] => ringsIn(view, options, strength);
  const seek = makeSeekerBot(options, { side: teamOf(seat), strength, dangersIn }, random);

  return (view) => {
    if (view.steerers.includes(seat)) return seek(view);
    return canSwing(view, seat) ? takeAim(seat, seekersIn(view), options, random) : NO_INPUT;
  };
}

/** The warnings that a seeker of this strength has noticed. */
export function ringsIn(
  { players, tick }: BeatersView,
  { tuning }: BeatersOptions,
  strength: Strength,
): Danger[] {
  return players
    .map(({ x, y, landTick }) => ({ x, y, reach: tuning.blastReach, ticks: landTick - tick }))
    .filter(({ ticks }) => ticks > 0 && ticks <= tuning.warningTicks - NOTICE_TICKS[strength]);
}
