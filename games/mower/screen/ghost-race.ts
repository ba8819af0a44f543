import { itemAt, TICKS_PER_SECOND, type GhostRace } from "#kit/rules";
import { crossing } from "../rules/course.ts";
import type { MowerOptions } from "../rules/options.ts";
import type { MowerView } from "../rules/schema.ts";
import { isOut, timeOf } from "../rules/state.ts";

/** The flying lap. A page is not sent every tick, so it works out when the line was crossed. */
export default {
  kind: "lap",
  courseOf: ({ round }, { circuits }) => itemAt(circuits, round - 1).id,

  startBetween(before, after, seat, { circuits, tuning }) {
    const isLastLap = ({ racers }: MowerView): boolean => itemAt(racers, seat).lap === tuning.laps;
    if (isLastLap(before) || !isLastLap(after)) return undefined;
    const { gates } = itemAt(circuits, after.round - 1);
    const line = itemAt(gates, gates.length - 1);
    const share = crossing(line, itemAt(before.crafts, seat), itemAt(after.crafts, seat));
    const ticks = after.tick - before.tick;
    // Across a break in the connection, the way between the two is anybody's guess.
    return ticks > TICKS_PER_SECOND ? undefined : before.tick + Math.ceil((share ?? 1) * ticks);
  },

  endBetween(before, after, seat) {
    const [was, is] = [itemAt(before.racers, seat), itemAt(after.racers, seat)];
    const hasTime = isOut(was, after.round) && !isOut(is, after.round);
    // Whoever is timed out gets a time too, but has not come round to the first gate.
    if (!hasTime || was.gate === 0 || is.gate !== 0) return undefined;
    return after.goTick + Math.ceil((timeOf(is, after.round) * TICKS_PER_SECOND) / 1000);
  },
} satisfies GhostRace<MowerOptions, MowerView>;
