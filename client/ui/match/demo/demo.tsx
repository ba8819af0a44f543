import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MatchConnection } from "../../../net/match-connection.ts";
import { lazyPart } from "../../../parts/lazy.tsx";

export interface DemoProps {
  connection: MatchConnection;
  /** By `performance.now()`. The room says when, so a TV that is late or reloads ends on time. */
  endsAt: number;
}

const DemoOnTv = lazyPart("optional", async () => (await import("./on-tv.tsx")).DemoOnTv);
const Skip = lazyPart("optional", async () => (await import("./skip.tsx")).Skip);

/** Covers the TV and the players' phones while a match opens with its demonstration. */
export function Demo({
  connection,
  isTv,
}: {
  connection: MatchConnection;
  isTv: boolean;
}): JSX.Element | null {
  const demo = connection.link.state.value?.demo;
  const isOn = !!demo && !connection.link.hasStopped && (isTv || connection.mine.length > 0);
  const endsAt = useMemo(() => performance.now() + (demo?.secondsLeft ?? 0) * 1000, [isOn]);
  const Part = isTv ? DemoOnTv : Skip;
  return isOn ? <Part connection={connection} endsAt={endsAt} /> : null;
}
