import type { ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isRefused } from "../../../../shared/refusal.ts";
import { loadCode } from "../../../net/scripts.ts";
import type { MatchConnection } from "../../../net/match-connection.ts";
import { useLoaded } from "../../../parts/hooks.ts";

export interface DemoProps {
  connection: MatchConnection;
  /** By `performance.now()`. The room says when, so a TV that is late or reloads ends on time. */
  endsAt: number;
}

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
  const load = (): Promise<{ default: ComponentType<DemoProps> }> =>
    isTv ? import("./on-tv.tsx") : import("./skip.tsx");
  const code = useLoaded(() => (isOn ? loadCode(load) : undefined), [isOn]);
  return code && !isRefused(code) ? <code.default connection={connection} endsAt={endsAt} /> : null;
}
