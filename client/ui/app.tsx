import type { JSX } from "preact";
import { path } from "../address.ts";
import { lazy } from "../parts/lazy.tsx";
import { text } from "../text.ts";
import { HomePage } from "./home/home-page.tsx";
import { WatchPage } from "./match/watch-page.tsx";
import { Notice } from "../parts/notice.tsx";
import { PartyDoor } from "./party/door.tsx";

const LazyTv = lazy(async () => (await import("./tv/page.tsx")).TvPage);
const LazyClub = lazy(async () => (await import("./club/page.tsx")).ClubPage);

export function App(): JSX.Element {
  const [page, name, ...rest] = path.value;
  if (page === undefined) return <HomePage />;
  if (page === "tv" && rest.length === 0) return <LazyTv typedCode={name && decodeLoosely(name)} />;
  if (page === "p" && rest.length === 0)
    return <PartyDoor typedCode={name && decodeLoosely(name)} />;
  if (page === "c" && name) return <LazyClub key={name} clubId={name} />;
  if (page === "watch" && name && rest.length === 0) return <WatchPage matchId={name} />;
  return <Notice title={text.home.lost} hasWayHome />;
}

/** A link that was cut short may end in half an escape. */
function decodeLoosely(part: string): string {
  return new URLSearchParams(`part=${part}`).get("part") ?? part;
}
