import type { JSX } from "preact";
import type { GameId } from "../../../shared/games/catalog.ts";
import { isRefused, refuse, type Refused } from "../../../shared/refusal.ts";
import { SHELF } from "../../games/catalog.ts";
import { text } from "../../text.ts";
import { useLoaded } from "../parts/hooks.ts";
import { Notice, RefusalNotice } from "../parts/notice.tsx";
import type { MatchPageProps } from "./match-page.tsx";

/** Long enough for the lobby to be on screen before the network is busy again. */
const PREFETCH_DELAY_MS = 400;

const loadPage = (): Promise<typeof import("./match-page.tsx")> => import("./match-page.tsx");

/** Fetches a game's code while the party sits in the lobby. Returns a way to call it off. */
export function prefetchMatch(gameId: GameId): () => void {
  const fetchAll = (): void => void Promise.allSettled([loadPage(), SHELF[gameId].load()]);
  const timer = setTimeout(fetchAll, PREFETCH_DELAY_MS);
  return () => clearTimeout(timer);
}

export function orUnreachable<Code>(loading: Promise<Code>): Promise<Code | Refused> {
  return loading.catch(() => refuse({ code: "unreachable" }));
}

export function LazyMatch(props: MatchPageProps): JSX.Element {
  const code = useLoaded(() => orUnreachable(loadPage()), []);
  if (!code) return <Notice isWaiting title={text.match.loading} />;
  if (isRefused(code)) return <RefusalNotice refusal={code.refusal} />;
  return <code.MatchPage key={props.matchId} {...props} />;
}
