import {
  aroundGreatest,
  eventsOf,
  itemAt,
  mostOften,
  teamOf,
  TICKS_PER_SECOND,
  type Awards,
} from "#kit/rules";
import type { BeatersEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  sentences: { en, sv },
  claims(story) {
    const strikes = eventsOf(story, "struck");
    const atRivals = strikes.filter(({ seat, by }) => teamOf(seat) !== teamOf(by));
    const atOwn = strikes.filter(({ seat, by }) => teamOf(seat) === teamOf(by));
    return {
      ownGoals: mostOften(atOwn.map(({ by }) => by)),
      betrayed: mostOften(atOwn.map(({ seat }) => seat)),
      struck: mostOften(atRivals.map(({ seat }) => seat)),
      strikes: mostOften(atRivals.map(({ by }) => by)),
      hit: mostOften(eventsOf(story, "hit").map(({ seat }) => seat)),
      catches: mostOften(eventsOf(story, "catch").map(({ seat }) => seat)),
    };
  },
  bestMoment: (story) =>
    aroundGreatest(eventsOf(story, "catch"), ({ at }) => at, {
      before: 4 * TICKS_PER_SECOND,
      after: TICKS_PER_SECOND / 2,
    }),
  feats(story) {
    const [levels, catches] = [eventsOf(story, "level"), eventsOf(story, "catch")];
    return eventsOf(story, "time-up").flatMap(({ at: to }, played) => {
      const { level, at: from } = itemAt(levels, played);
      const catchers = catches.filter(({ at }) => at > from && at <= to).map(({ seat }) => seat);
      return mostOften(catchers).map(({ who, figure }) => {
        return { kind: "haul", course: String(level), who, figure, from, to };
      });
    });
  },
} satisfies Awards<BeatersEvent, unknown, keyof typeof en.awards>;
