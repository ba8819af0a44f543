import { itemAt, sum, teamOf, TEAMS, type Team } from "#kit/rules";
import type { Mind } from "./bot.ts";
import type { Lawn } from "./lawn.ts";
import type { TurfOptions } from "./options.ts";
import { coarse, type TurfView } from "./schema.ts";
import type { Yard } from "./yards.ts";

/**
 * There are no secrets: this is the view, and what the rules need besides. Views share its lists,
 * so all but the crafts are replaced and never changed.
 */
export interface Match extends TurfView {
  readonly options: TurfOptions;
  readonly seats: number;
  /** It makes up the smaller team. */
  readonly robot: Mind | undefined;
  lawn: Lawn;
  /** The cells that each mower has won for its team in this round. */
  gains: number[];
  nextPrizeTick: number;
}

export function yardOf({ yards }: TurfOptions, round: number): Yard {
  return itemAt(yards, round - 1);
}

export function isTurned({ mowers, tick }: TurfView, mower: number): boolean {
  return tick < itemAt(mowers, mower).turnedUntil;
}

export function isGiant({ mowers, tick }: TurfView, mower: number): boolean {
  return tick < itemAt(mowers, mower).giantUntil;
}

/** Its own team, unless it has just been rammed. */
export function mowsFor(shown: TurfView, mower: number): Team {
  return teamOf(isTurned(shown, mower) ? mower + 1 : mower);
}

export function isHurried({ phase, tick, endTick }: TurfView, { tuning }: TurfOptions): boolean {
  return phase === "mowing" && endTick - tick <= tuning.hurryTicks;
}

/** By team, in thousandths of a lawn. */
export function totalsOf({ verdicts }: TurfView, { yards }: TurfOptions): number[] {
  return TEAMS.map((team) =>
    sum(verdicts.map(({ shares }, at) => itemAt(shares, team) * itemAt(yards, at).worth)),
  );
}

/** Nobody, if they are level. */
export function leaderOf([even = 0, odd = 0]: readonly number[]): Team | undefined {
  if (even === odd) return undefined;
  return even > odd ? 0 : 1;
}

export function view(match: Match): TurfView {
  const { tick, round, phase, endTick, mowers, prizes, shares, verdicts, swaths } = match;
  const crafts = match.crafts.map(({ x, y, vx, vy, hx, hy, hold, inLongGrass }) => {
    return { x, y, vx: coarse(vx), vy: coarse(vy), hx, hy, hold, inLongGrass };
  });
  return { tick, round, phase, endTick, crafts, mowers, prizes, shares, verdicts, swaths };
}
