import type { Body } from "#kit/rules";
import type { QuidditchView } from "./schema.ts";
import { movePointsOf, movesOf, type Match } from "./state.ts";

export function view(match: Match): QuidditchView {
  const { tick, levelIndex, phase, goTick, seekers, snitch, whim, hunters, cards } = match;
  const shown: QuidditchView = {
    tick,
    levelIndex,
    phase,
    goTick,
    crafts: seekers.map(({ x, y, vx, vy, boost, stun }) => ({ x, y, vx, vy, boost, stun })),
    tallies: seekers.map((seeker) => ({
      moves: movesOf(seeker),
      movePoints: movePointsOf(seeker, match.options.tuning),
      catchPoints: seeker.catchPoints,
      banked: seeker.banked,
      isImmune: seeker.isImmune,
    })),
    whim,
    hunters: hunters.map(copyOf),
    cards: cards.map(({ level, catcher, ticks, moves, points }) => ({
      level,
      catcher,
      ticks,
      moves: moves.slice(),
      points: points.slice(),
    })),
  };
  if (snitch) shown.snitch = copyOf(snitch);
  return shown;
}

export function copyOf({ x, y, vx, vy }: Body): Body {
  return { x, y, vx, vy };
}
