import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CUES, playSound } from "../../kit/stage/sound.ts";
import { useHasLasted } from "../../parts/hooks.ts";
import { text } from "../../text.ts";

const SHOWN_MS = 2000;

/** "Play!", on a curtain that lifts to show the match. Presses go through it. */
export function Splash(): JSX.Element | null {
  useEffect(() => playSound(CUES.start), []);
  if (useHasLasted(SHOWN_MS)) return null;
  return (
    <p class="splash" role="status">
      <span>{text.lobby.play}</span>
    </p>
  );
}
