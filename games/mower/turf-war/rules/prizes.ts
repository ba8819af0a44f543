import { distance, gapTo, itemAt, range, type Random } from "#kit/rules";
import { GARDEN } from "../../rules/circuit.ts";
import type { TurfEvent } from "./events.ts";
import { ownerAt, ownerFor } from "./lawn.ts";
import { isHurried, isTurned, leaderOf, yardOf, type Match } from "./state.ts";

/** From the fence, and from whatever blocks. */
const CLEARING = 2;
const TRIES = 8;

/** A prize falls on the leaders' turf if it can, where it is worth most to those behind. */
export function dropPrize(match: Match, random: Random): void {
  const { options, lawn, prizes } = match;
  const { prizeTicks, hurriedPrizeTicks, mostPrizes } = options.tuning;
  if (match.tick < match.nextPrizeTick) return;
  match.nextPrizeTick = match.tick + (isHurried(match, options) ? hurriedPrizeTicks : prizeTicks);
  if (prizes.length >= mostPrizes) return;

  const yard = yardOf(options, match.round);
  const along = (side: number): number =>
    CLEARING + (random.below((side - 2 * CLEARING) / lawn.cell) + 0.5) * lawn.cell;
  const spots = range(TRIES)
    .map(() => ({ x: along(GARDEN.width), y: along(GARDEN.height) }))
    .filter((spot) => yard.obstacles.every((it) => gapTo(it, spot) > CLEARING));
  const leader = leaderOf(match.shares);
  const theirs = leader === undefined ? undefined : ownerFor(leader);
  const spot = spots.find(({ x, y }) => ownerAt(lawn, x, y) === theirs) ?? spots[0];
  if (spot) match.prizes = [...prizes, { kind: random.pick(yard.prizes), ...spot }];
}

/**
 * The nearest mower in reach takes a prize. In a dead heat it stays.
 * @returns the mowers that have burst a gnome
 */
export function takePrizes(match: Match, events: TurfEvent[]): number[] {
  const { prizeReach, giantTicks } = match.options.tuning;
  const bursts: number[] = [];
  match.prizes = match.prizes.filter((prize) => {
    const gaps = match.crafts.map((craft, mower) =>
      isTurned(match, mower) ? Infinity : distance(craft, prize),
    );
    const least = Math.min(...gaps);
    const mower = gaps.indexOf(least);
    if (least > prizeReach || mower !== gaps.lastIndexOf(least)) return true;
    if (prize.kind === "gnome") bursts.push(mower);
    else {
      const giant = { ...itemAt(match.mowers, mower), giantUntil: match.tick + giantTicks };
      match.mowers = match.mowers.with(mower, giant);
    }
    events.push({ kind: "prize", mower, prize: prize.kind });
    return false;
  });
  return bursts;
}
