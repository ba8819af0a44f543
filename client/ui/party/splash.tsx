import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CUES, playSound } from "../../kit/stage/sound.ts";
import { text } from "../../text.ts";

const SHOWN_MS = 2000;

/** "Play!", over whatever is on screen. Presses go through it. */
export function Splash(): JSX.Element | null {
  const [isShown, setShown] = useState(true);
  useEffect(() => {
    playSound(CUES.start);
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return isShown ? (
    <p class="splash" role="status">
      {text.lobby.play}
    </p>
  ) : null;
}
