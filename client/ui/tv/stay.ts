/** Counted from when the result comes up, which may be many moves after the server's end. */
const RESULT_MS = 20_000;
/** For a room that has moved on: long enough to show the winner. */
const GLANCE_MS = 6000;
/** After a best moment that outlasts either. */
const CURTAIN_MS = 2000;
/** For a match that never gets as far as its result, such as one whose game will not load. */
const LONGEST_MS = 90_000;

interface Viewing {
  /** How long the result has been up, if it is. */
  upForMs: number | undefined;
  isScreening: boolean;
  hasMovedOn: boolean;
}

/** How much longer a TV stays on a match that has ended, in ms, if nothing changes. */
export function stayFor({ upForMs, isScreening, hasMovedOn }: Viewing): number {
  if (upForMs === undefined || isScreening) return LONGEST_MS;
  return Math.max(CURTAIN_MS, (hasMovedOn ? GLANCE_MS : RESULT_MS) - upForMs);
}
