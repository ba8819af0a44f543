import type { ComponentType, JSX } from "preact";
import { isRefused } from "../../shared/refusal.ts";
import { loadCode } from "../net/scripts.ts";
import { text } from "../text.ts";
import { Alert } from "./ask.tsx";
import { useLoaded } from "./hooks.ts";
import { Notice, RefusalNotice } from "./notice.tsx";

/** A page that is fetched only when it is needed, or just before, by its `load`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ((props: Props) => JSX.Element) & { load: () => Promise<unknown> } {
  function Lazy(props: Props): JSX.Element {
    const Page = useLoaded(() => loadCode(load), []);
    if (!Page) return <Notice isWaiting title={text.match.loading} />;
    return isRefused(Page) ? <RefusalNotice refusal={Page.refusal} /> : <Page {...props} />;
  }
  return Object.assign(Lazy, { load });
}

/** A part of a page, which is blank until it has come. If it cannot, only a needed one says why. */
export function lazyPart<Props extends object>(
  need: "needed" | "optional",
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  return function LazyPart(props) {
    const Part = useLoaded(() => loadCode(load), []);
    if (isRefused(Part)) return need === "needed" ? <Alert refusal={Part.refusal} /> : null;
    return Part ? <Part {...props} /> : null;
  };
}
