import "./assist-mark.css";
import type { JSX } from "preact";
import { text } from "../../text.ts";

/** A steering wheel, to be stroked in a box of 24. */
export const WHEEL = "M12 3a9 9 0 1 0 .01 0M3.5 10.5q8.5-3 17 0M12 10v11";

export function Wheel(): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={WHEEL} />
    </svg>
  );
}

/** By the name of somebody who has the steering assist. */
export function AssistMark(): JSX.Element {
  return (
    <span class="assist-mark" role="img" aria-label={text.live.assist} title={text.live.assist}>
      <Wheel /> <small>{text.live.assisted}</small>
    </span>
  );
}
