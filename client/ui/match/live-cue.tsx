import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useHasLasted } from "../../parts/hooks.ts";
import { text } from "../../text.ts";
import { chimeAndBuzz } from "./chime.ts";

const SHOWN_MS = 3500;
/** Twice, so that it is felt by someone who is looking at the TV. */
const BUZZES_MS = [200, 100, 200];

/** Tells people at this screen that they steer now. It starts afresh with a new `key`. */
export function SteerCue({ names }: { names: readonly string[] }): JSX.Element | null {
  useEffect(() => chimeAndBuzz(BUZZES_MS), []);
  if (useHasLasted(SHOWN_MS)) return null;
  return (
    <p class="steer-cue" role="status">
      {text.live.steerNow(names)}
    </p>
  );
}
