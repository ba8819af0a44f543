import type { LiveView } from "../../../shared/kit/contract.ts";
import { TICKS_PER_SECOND } from "../../../shared/kit/live/input.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import { isRunning } from "./predictor.ts";

/** A little over the time between two patches. Beyond that a craft could be carried into a wall. */
const MOST_AHEAD_MS = 50;

/**
 * The newest state, carried on for the `ms` since it came. People steer by a TV, so it cannot wait
 * to draw between two patches as other watchers do.
 */
export function newestOf(match: MatchView<LiveView>, ms: number): { view: LiveView; lead: number } {
  const ahead = isRunning(match) ? Math.max(0, Math.min(MOST_AHEAD_MS, ms)) / 1000 : 0;
  const crafts = match.view.crafts.map((craft) => {
    return { ...craft, x: craft.x + craft.vx * ahead, y: craft.y + craft.vy * ahead };
  });
  return { view: { ...match.view, crafts }, lead: ahead * TICKS_PER_SECOND };
}
