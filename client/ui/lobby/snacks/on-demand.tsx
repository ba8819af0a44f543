import type { JSX } from "preact";
import { isRefused } from "../../../../shared/refusal.ts";
import { loadCode } from "../../../net/scripts.ts";
import { Alert } from "../../../parts/ask.tsx";
import { useLoaded } from "../../../parts/hooks.ts";
import type * as Parts from "./parts.ts";

/** Kept, so that the lobby does not jump each time that it is drawn again. */
let parts: typeof Parts | undefined;

/** The planning and the bill, which a party needs only once it has a date, a wish or a snack. */
export function OnDemand(props: {
  children: (loaded: typeof Parts) => JSX.Element;
}): JSX.Element | null {
  const loaded = useLoaded(() => loadCode(async () => (parts = await import("./parts.ts"))), []);
  if (parts) return props.children(parts);
  return isRefused(loaded) ? <Alert refusal={loaded.refusal} /> : null;
}
