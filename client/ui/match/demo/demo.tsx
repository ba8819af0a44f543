import type { ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isRefused } from "../../../../shared/refusal.ts";
import { loadCode } from "../../../net/scripts.ts";
import type { Table } from "../../../net/table.ts";
import { useLoaded } from "../../../parts/hooks.ts";

export interface DemoProps {
  table: Table;
  /** By `performance.now()`. The room says when, so a TV that is late or reloads ends on time. */
  endsAt: number;
}

/** Covers the TV and the players' phones while a match opens with its demonstration. */
export function Demo({ table, isTv }: { table: Table; isTv: boolean }): JSX.Element | null {
  const demo = table.link.state.value?.demo;
  const isOn = !!demo && !table.link.hasStopped && (isTv || table.seats.length > 0);
  const endsAt = useMemo(() => performance.now() + (demo?.secondsLeft ?? 0) * 1000, [isOn]);
  const load = (): Promise<{ default: ComponentType<DemoProps> }> =>
    isTv ? import("./screening.tsx") : import("./skip.tsx");
  const code = useLoaded(() => (isOn ? loadCode(load) : undefined), [isOn]);
  return code && !isRefused(code) ? <code.default table={table} endsAt={endsAt} /> : null;
}
