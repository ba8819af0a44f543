import "./countdown.css";
import type { JSX } from "preact";

export function Countdown(props: { caption?: string; count: number | string }): JSX.Element {
  return (
    <div class="countdown">
      {props.caption && <p>{props.caption}</p>}
      <b key={props.count}>{props.count}</b>
    </div>
  );
}
