import { eventsOf, mostOften, roundGreatest, TICKS_PER_SECOND, type Awards } from "#kit/rules";
import type { TurfEvent } from "../rules/events.ts";
import type { PrizeKind } from "../rules/schema.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  sentences: { en, sv },
  claims(story) {
    const rams = eventsOf(story, "ram");
    const taking = (kind: PrizeKind): number[] =>
      eventsOf(story, "prize")
        .filter(({ prize }) => prize === kind)
        .map(({ mower }) => mower);
    return {
      rammed: mostOften(rams.map(({ victim }) => victim)),
      rams: mostOften(rams.map(({ mower }) => mower)),
      gnomes: mostOften(taking("gnome")),
      petrol: mostOften(taking("petrol")),
      mowed: mostOften(eventsOf(story, "verdict").flatMap(({ best }) => best)),
    };
  },
  bestMoment: (story) =>
    roundGreatest(eventsOf(story, "time"), ({ at }) => at, {
      before: 5 * TICKS_PER_SECOND,
      after: 0,
    }),
} satisfies Awards<TurfEvent, unknown, keyof typeof en.awards>;
