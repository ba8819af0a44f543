import type { JSX } from "preact";

/** An SVG path in a box of 60 × 34. */
export const CROWN = "M8 32 2 8l16 10L30 2l12 16L58 8l-6 24z";

/** More champions than this are only counted. */
export const MOST_CROWNED = 4;

export function Crown(props: { class?: string }): JSX.Element {
  return (
    <svg class={props.class} viewBox="0 0 60 34" aria-hidden="true">
      <path d={CROWN} />
    </svg>
  );
}
