import type { JSX } from "preact";
import { isRefused } from "../../../shared/refusal.ts";
import { loadCode } from "../../net/scripts.ts";
import { useLoaded } from "../../parts/hooks.ts";

/** A result does without it until it has come. */
export function LazyLastWord(): JSX.Element | null {
  const code = useLoaded(() => loadCode(() => import("./last-word.tsx")), []);
  return code && !isRefused(code) ? <code.LastWord /> : null;
}
