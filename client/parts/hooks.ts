import { useEffect, useMemo, useState } from "preact/hooks";
import { keepTrying } from "../net/retry.ts";
import { after } from "../stoppable.ts";
import { text } from "../text.ts";

/** Something that is opened for as long as the component lives and `keys` stay the same. */
export function useOpened<Thing extends { close(): void }>(
  open: () => Thing,
  keys: readonly unknown[],
): Thing {
  const thing = useMemo(open, keys);
  useEffect(() => () => thing.close(), [thing]);
  return thing;
}

/**
 * What `load` resolves to, or undefined while it has not for these `keys`. For as long as that is a
 * refusal over passing trouble, it is loaded again.
 */
export function useLoaded<Value>(
  load: () => Promise<Value> | undefined,
  keys: readonly unknown[],
): Value | undefined {
  const loading = useMemo(load, keys);
  const [loaded, setLoaded] = useState<{ from: Promise<Value>; value: Value }>();
  useEffect(() => {
    if (!loading) return undefined;
    const show = (value: Value): void => setLoaded({ from: loading, value });
    return keepTrying(() => load() ?? loading, show, loading);
  }, [loading]);
  return loaded?.from === loading ? loaded?.value : undefined;
}

export function useTitle(title?: string): void {
  useEffect(() => {
    const isPlain = title === undefined || title === text.product;
    document.title = isPlain ? text.product : `${title} · ${text.product}`;
  }, [title]);
}

/** Whole seconds since a moment by `performance.now()`. The component is rendered for each. */
export function useSecondsSince(moment: number): number {
  const [, tick] = useState(0);
  const elapsed = performance.now() - moment;
  useEffect(() => after(1000 - (elapsed % 1000), () => tick(performance.now())));
  return Math.floor(elapsed / 1000);
}

/** Whether the component has been up for so long. */
export function useHasLasted(ms: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => after(ms, () => setLasted(true)), []);
  return hasLasted;
}
