import { itemAt, type Body } from "#kit/rules";
import type { ChaseView, QuidditchView } from "./schema.ts";
import { movePointsOf, movesOf, type Chase, type Match } from "./state.ts";

export function view(match: Match): QuidditchView {
  return Object.assign(viewChase(match), {
    tallies: match.seekers.map((seeker) => ({
      moves: movesOf(seeker),
      movePoints: movePointsOf(seeker, match.options.tuning),
      catchPoints: seeker.catchPoints,
      banked: seeker.banked,
      isImmune: seeker.isImmune,
    })),
    cards: match.cards.map(({ level, catcher, ticks, moves, points }) => ({
      level,
      catcher,
      ticks,
      moves: moves.slice(),
      points: points.slice(),
    })),
  });
}

export function viewChase(chase: Chase): Omit<ChaseView, "tallies"> {
  const { tick, levelIndex, phase, goTick, seekers, snitch, whim, hunters } = chase;
  const crafts = seekers.map(({ x, y, vx, vy, boost, stun }) => ({ x, y, vx, vy, boost, stun }));
  const shown = { tick, levelIndex, phase, goTick, crafts, whim, hunters: hunters.map(copyOf) };
  return snitch ? Object.assign(shown, { snitch: copyOf(snitch) }) : shown;
}

/** Copies, by side, as a bludger or a beater sees them. */
export function seekersIn({ crafts, tallies }: ChaseView): (Body & { isImmune: boolean })[] {
  return crafts.map(({ x, y, vx, vy }, side) => {
    return { x, y, vx, vy, isImmune: itemAt(tallies, side).isImmune };
  });
}

export function releaseTickOf({ releaseTick, goTick }: ChaseView): number {
  return releaseTick ?? goTick;
}

export function copyOf({ x, y, vx, vy }: Body): Body {
  return { x, y, vx, vy };
}
