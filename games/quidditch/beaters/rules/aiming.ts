/** How bots beat. The house beats the same way, which makes this part of the rules. */
import { distance, itemAt, NO_INPUT, strengthOf, tapAt, teamOf, TICK } from "#kit/rules";
import type { Body, Input, Point, Random, Seat } from "#kit/rules";
import type { BeatersOptions } from "./options.ts";
import { rivalsOf } from "./sides.ts";

const SCATTER_STEPS = 10;

interface Target extends Body {
  readonly isImmune: boolean;
}

/** For a beater who is ready, on one tick. */
export function takeAim(
  seat: Seat,
  seekers: readonly Target[],
  { bots, tuning }: BeatersOptions,
  random: Random,
): Input {
  const { patience, lead, scatter, isCareful } = tuning.aims[strengthOf(bots, seat)];
  if (random.below(patience) > 0) return NO_INPUT;
  const seconds = lead * tuning.warningTicks * TICK;
  const ahead = ({ x, y, vx, vy }: Body): Point => ({ x: x + vx * seconds, y: y + vy * seconds });
  const rival = itemAt(seekers, rivalsOf(seat));
  const spot = ahead(rival);
  const isRisky = distance(spot, ahead(itemAt(seekers, teamOf(seat)))) < tuning.blastReach;
  if (isCareful && (isRisky || rival.isImmune)) return NO_INPUT;

  const stray = (): number => scatter * (random.below(2 * SCATTER_STEPS + 1) / SCATTER_STEPS - 1);
  return tapAt({ x: spot.x + stray(), y: spot.y + stray() });
}
