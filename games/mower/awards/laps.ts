import { eventsOf, itemAt, TICKS_PER_SECOND, type Feat, type Story } from "#kit/rules";
import type { MowerEvent } from "../rules/events.ts";
import type { MowerOptions } from "../rules/options.ts";

/** Only a round's last lap counts. The first starts from rest, and from unequal places on the grid. */
export function flyingLaps(story: Story<MowerEvent>, { circuits }: MowerOptions): Feat[] {
  const [rounds, starts] = [eventsOf(story, "round"), eventsOf(story, "last-lap")];
  return eventsOf(story, "finish").flatMap(({ seat, at: to }) => {
    const round = rounds.findLast(({ at }) => at < to)?.round;
    const from = starts.findLast((start) => start.seat === seat && start.at < to)?.at;
    if (round === undefined || from === undefined) return [];
    const figure = Math.round(((to - from) * 1000) / TICKS_PER_SECOND);
    const course = itemAt(circuits, round - 1).id;
    return { kind: "lap", course, who: seat, figure, isLowBest: true, from, to };
  });
}
