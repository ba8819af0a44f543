import type { JSX } from "preact";
import icon from "../icon.svg";
import { text } from "../text.ts";

export function Logo(): JSX.Element {
  return (
    <span class="logo">
      <img src={icon} alt="" width="48" height="48" />
      <span>{text.product}</span>
    </span>
  );
}
