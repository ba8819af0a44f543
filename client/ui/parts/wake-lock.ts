import { useEffect } from "preact/hooks";

/**
 * A browser lets go of the lock whenever the tab is hidden. Safari grants the first one only during
 * a gesture, and a match that the host starts arrives without any.
 */
const OCCASIONS = ["visibilitychange", "pointerup", "keydown"];

/** Keeps the screen from dimming, where the browser can. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return undefined;
    const lifetime = new AbortController();
    let held: WakeLockSentinel | undefined;
    const isHeld = (): boolean => held?.released === false;

    async function hold(): Promise<void> {
      if (document.hidden || isHeld()) return;
      // A phone that is saving its battery may refuse.
      const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
      if (lifetime.signal.aborted || isHeld()) await lock?.release();
      else held = lock;
    }

    void hold();
    for (const occasion of OCCASIONS) {
      document.addEventListener(occasion, () => void hold(), { signal: lifetime.signal });
    }
    return () => {
      lifetime.abort();
      void held?.release();
    };
  }, [isWanted]);
}
