/** The pages that are fetched only when they are needed, or just before. */
import type { ComponentType, JSX } from "preact";
import { isTableTop } from "../../shared/party/table-top-ids.ts";
import { isRefused } from "../../shared/refusal.ts";
import { isBuiltIn, CATALOG } from "../games/catalog.ts";
import { loadCode } from "../net/scripts.ts";
import { text } from "../text.ts";
import { useLoaded } from "./parts/hooks.ts";
import { Notice, RefusalNotice } from "./parts/notice.tsx";

/** Long enough for the lobby to be on screen before the network is busy again. */
const PREFETCH_DELAY_MS = 400;

export const LazyMatch = lazy(async () => (await import("./match/match-page.tsx")).MatchPage);
export const LazyTv = lazy(async () => (await import("./tv/page.tsx")).TvPage);
export const LazyTableTop = lazy(async () => (await import("./table-top/page.tsx")).TableTopPage);

/**
 * Fetches a game's code while the party sits in the lobby. Returns a way to call it off. A failure
 * is left for the match to mend, since that may take a reload.
 */
export function prefetchGame(gameId: string): () => void {
  const timer = setTimeout(() => {
    const page = isTableTop(gameId) ? LazyTableTop : LazyMatch;
    const loads = isBuiltIn(gameId) ? [page.load, CATALOG[gameId].load] : [page.load];
    void Promise.allSettled(loads.map((load) => load()));
  }, PREFETCH_DELAY_MS);
  return () => clearTimeout(timer);
}

function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ((props: Props) => JSX.Element) & { load: () => Promise<unknown> } {
  function Lazy(props: Props): JSX.Element {
    const Page = useLoaded(() => loadCode(load), []);
    if (!Page) return <Notice isWaiting title={text.match.loading} />;
    return isRefused(Page) ? <RefusalNotice refusal={Page.refusal} /> : <Page {...props} />;
  }
  return Object.assign(Lazy, { load });
}
