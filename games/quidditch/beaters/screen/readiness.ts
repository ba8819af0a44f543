import { itemAt, type Seat } from "#kit/rules";
import type { BeatersOptions } from "../rules/options.ts";
import type { BeatersView } from "../rules/schema.ts";
import { coolDownFor } from "../rules/sides.ts";

/** How much of a beater's cool-down is over, from 0 to 1. Between levels nobody is ready. */
export function readiness(view: BeatersView, seat: Seat, { tuning }: BeatersOptions): number {
  if (view.phase !== "flying") return 0;
  const ticksLeft = Math.max(0, itemAt(view.players, seat).readyTick - view.tick);
  return 1 - ticksLeft / coolDownFor(view.players.length, tuning);
}
