/** Most patches change nothing of what a part asks of its match, and must not render it again. */
import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";

/** What `read` makes of some signals. The part is rendered again only when that changes. */
export function useSteady<Value>(read: () => Value, keys: readonly unknown[]): Value {
  return useMemo(() => computed(read), keys).value;
}
