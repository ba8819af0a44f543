import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CUES, playSound } from "../../kit/stage/sound.ts";
import { text } from "../../text.ts";

const SHOWN_MS = 3500;
/** Twice, so that it is felt by someone who is looking at the TV. */
const BUZZES_MS = [200, 100, 200];

/** Tells people at this screen that they steer now. It starts afresh with a new `key`. */
export function SteerCue({ names }: { names: readonly string[] }): JSX.Element | null {
  const [isShown, setShown] = useState(true);
  useEffect(() => {
    playSound(CUES.turn);
    if ("vibrate" in navigator && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate(BUZZES_MS);
    }
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return isShown ? (
    <p class="steer-cue" role="status">
      {text.live.steerNow(names)}
    </p>
  ) : null;
}
