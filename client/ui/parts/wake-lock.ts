import { useEffect } from "preact/hooks";

/** Keeps the screen from dimming, where the browser can. It lets go whenever the tab is hidden. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return undefined;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => {
      // A phone that is saving its battery may refuse.
      if (!document.hidden) held = navigator.wakeLock.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void held?.then((lock) => lock?.release());
    };
  }, [isWanted]);
}
