import { useEffect } from "preact/hooks";
import { makeAwakeVideo, type ScreenKeeper } from "./awake-video.ts";

/**
 * A browser lets go of the lock whenever the tab is hidden. Safari grants the first one only during
 * a gesture, and a match that the host starts arrives without any.
 */
const OCCASIONS = ["visibilitychange", "pointerup", "click", "keydown"];

const keeper = "wakeLock" in navigator ? makeLock() : makeAwakeVideo();
/** A TV's page and the match on it both want it. */
let wanters = 0;

/** Keeps the screen from dimming. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    wanters++;
    renew();
    return () => {
      if (--wanters === 0) keeper.release();
    };
  }, [isWanted]);
}

function renew(): void {
  if (wanters > 0 && !document.hidden) keeper.hold();
}

function makeLock(): ScreenKeeper {
  let held: WakeLockSentinel | undefined;
  const isHeld = (): boolean => held?.released === false;
  async function request(): Promise<void> {
    // A phone that is saving its battery may refuse.
    const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    if (wanters === 0 || isHeld()) await lock?.release();
    else held = lock;
  }
  return { hold: () => void (isHeld() || request()), release: () => void held?.release() };
}

for (const occasion of OCCASIONS) document.addEventListener(occasion, renew, { capture: true });
