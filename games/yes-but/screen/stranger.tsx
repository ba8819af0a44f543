import type { JSX } from "preact";

/** Whoever wrote it, until their beat. */
export function Stranger(): JSX.Element {
  return (
    <svg class="player-face" viewBox="0 0 100 100" aria-hidden="true">
      <path d="M24 98q0-12 13-12t9 12zm52 0q0-12-13-12t-9 12z" fill="#2a0c47" stroke="#b98be8" />
      <circle cx="50" cy="49" r="43" fill="#2a0c47" stroke="#b98be8" />
      <path d="M36 38q0-14 14-14t14 13c0 11-14 10-14 22m0 15v0" stroke="#ffd93d" stroke-width="9" />
    </svg>
  );
}
