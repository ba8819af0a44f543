/** The two pages on which a game is played. */
import { isTableTop } from "../../shared/party/table-top-ids.ts";
import { catalog } from "../catalog.ts";
import { lazy } from "../parts/lazy.tsx";
import { after } from "../stoppable.ts";

/** Long enough for the lobby to be on screen before the network is busy again. */
const PREFETCH_DELAY_MS = 400;

export const LazyMatch = lazy(async () => (await import("./match/match-page.tsx")).MatchPage);
export const LazyTableTop = lazy(async () => (await import("./table-top/page.tsx")).TableTopPage);

/**
 * Fetches a game's code while the party sits in the lobby. Returns a way to call it off. A failure
 * is left for the match to mend, since that may take a reload.
 */
export function prefetchGame(gameId: string): () => void {
  return after(PREFETCH_DELAY_MS, () => {
    const page = isTableTop(gameId) ? LazyTableTop : LazyMatch;
    void Promise.allSettled([page.load(), catalog.get(gameId)?.loadScreen()]);
  });
}
