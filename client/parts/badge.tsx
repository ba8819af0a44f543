import type { JSX } from "preact";
import { badgeLook } from "../badges.ts";

/** A player's colour and emblem. It always stands beside their name, so it has no label. */
export function Badge({ badge }: { badge: number; face?: string }): JSX.Element {
  const { colour, emblem } = badgeLook(badge);
  return (
    <svg class="badge" viewBox="-7 -7 38 38" aria-hidden="true">
      <circle cx="12" cy="12" r="19" fill={colour} />
      <path d={emblem} />
    </svg>
  );
}
