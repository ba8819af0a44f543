/** Most patches change nothing of what a part asks of its table, and must not render it again. */
import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Seat } from "../../../shared/kit/contract.ts";
import type { Table } from "../../net/table.ts";

/** What `read` makes of some signals. The part is rendered again only when that changes. */
export function useSteady<Value>(read: () => Value, keys: readonly unknown[]): Value {
  return useMemo(() => computed(read), keys).value;
}

/** The seats that are played from this screen. */
export function useMine(table: Table): Seat[] {
  const listed = useSteady(() => JSON.stringify(table.seats), [table]);
  return useMemo(() => JSON.parse(listed) as Seat[], [listed]);
}
