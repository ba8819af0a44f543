import {
  aroundGreatest,
  eventsOf,
  itemAt,
  mostOften,
  TICKS_PER_SECOND,
  type Awards,
} from "#kit/rules";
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
    aroundGreatest(eventsOf(story, "time"), ({ at }) => at, { before: 5 * TICKS_PER_SECOND }),
  feats(story, { seconds }) {
    const seats = story.result.places.length;
    // The larger the teams, the smaller the blades.
    const course = `${Number(seconds)} ${Math.ceil(seats / 2)}`;
    const starts = eventsOf(story, "go");
    return eventsOf(story, "verdict").flatMap(({ best, most, at: to }, round) => {
      const from = itemAt(starts, round).at;
      const seated = best.filter((mower) => mower < seats && most > 0);
      return seated.map((who) => ({ kind: "mowed", course, who, figure: most, from, to }));
    });
  },
} satisfies Awards<TurfEvent, unknown, keyof typeof en.awards>;
