const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** A longer frame counts as this long, so that nothing leaps after a stall. */
export const LONGEST_FRAME_SECONDS = 0.1;

/** Whether the player has asked for no shakes, particles or other needless movement. */
export function prefersCalm(): boolean {
  return REDUCED_MOTION.matches;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `value` is on the way from `start` to `end`, held between 0 and 1. */
export function shareOf(value: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (value - start) / (end - start)));
}

/** Rises from 0 to 1 and falls back, as `progress` goes from 0 to 1. */
export function hump(progress: number): number {
  return Math.sin(progress * Math.PI);
}
