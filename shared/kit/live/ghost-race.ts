import type { LiveView, Seat } from "../contract.ts";

/** How a live game is raced against a feat that is a time. It changes only what is drawn. */
export interface GhostRace<Options = unknown, View extends LiveView = LiveView> {
  /** Of the feat. */
  readonly kind: string;
  /** The feat's course that this view is on. */
  courseOf(view: View, options: Options): string;
  /** The tick at which the seat began such a feat, if it lies between these two views. */
  startBetween(before: View, after: View, seat: Seat, options: Options): number | undefined;
  /** Likewise, the tick at which it completed one. */
  endBetween(before: View, after: View, seat: Seat, options: Options): number | undefined;
}
