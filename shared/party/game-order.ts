import type { BoardGameView } from "./schema.ts";

/**
 * Games that seat everybody come first, then those with a mode that does, and then whichever leaves
 * the fewest out. The chosen mode has no say, so picking one moves no card from under a thumb.
 */
export function mostSeatedFirst(games: readonly BoardGameView[]): BoardGameView[] {
  const rankOf = (game: BoardGameView): number => {
    const counts = (game.modes.length > 0 ? game.modes : [game]).map((it) => it.leavesOut);
    return counts[0] === 0 ? -1 : Math.min(...counts);
  };
  return games.toSorted((one, other) => rankOf(one) - rankOf(other));
}
