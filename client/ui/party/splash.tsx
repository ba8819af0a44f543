import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CUES, playSound } from "../../kit/stage/sound.ts";
import { text } from "../../text.ts";

const SHOWN_MS = 2000;

/** "Play!", on a curtain that lifts to show the match. Presses go through it. */
export function Splash(): JSX.Element | null {
  const [isShown, setShown] = useState(true);
  useEffect(() => {
    playSound(CUES.start);
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return isShown ? (
    <p class="splash" role="status">
      <span>{text.lobby.play}</span>
    </p>
  ) : null;
}
