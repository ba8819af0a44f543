/** Most patches change nothing of what a part asks of its match, and must not render it again. */
import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Seat } from "../../../shared/kit/contract.ts";
import type { MatchConnection } from "../../net/match-connection.ts";

/** What `read` makes of some signals. The part is rendered again only when that changes. */
export function useSteady<Value>(read: () => Value, keys: readonly unknown[]): Value {
  return useMemo(() => computed(read), keys).value;
}

/** The seats that are played from this screen. */
export function useMine(connection: MatchConnection): Seat[] {
  const listed = useSteady(() => JSON.stringify(connection.seats), [connection]);
  return useMemo(() => JSON.parse(listed) as Seat[], [listed]);
}
