import {
  aroundGreatest,
  eventsOf,
  highest,
  lowest,
  mostInAll,
  mostOften,
  TICKS_PER_SECOND,
  type Awards,
  type Mark,
} from "#kit/rules";
import type { QuidditchEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  sentences: { en, sv },
  claims(story) {
    const catches = eventsOf(story, "catch");
    const times = catches.map(({ seat, ticks }): Mark => [seat, ticks / TICKS_PER_SECOND]);
    const hits = eventsOf(story, "hit");
    const levels = eventsOf(story, "go");
    const levelAt = (tick: number): number => levels.findLast(({ at }) => at <= tick)?.at ?? 0;
    const bruised = catches.filter(({ seat, at }) =>
      hits.some((hit) => hit.seat === seat && levelAt(hit.at) === levelAt(at)),
    );
    return {
      hit: mostOften(hits.map(({ seat }) => seat)),
      hitEarly: lowest(hits.map(({ seat, at }) => [seat, (at - levelAt(at)) / TICKS_PER_SECOND])),
      quickCatch: lowest(times),
      slowCatch: highest(times),
      bruisedCatch: mostOften(bruised.map(({ seat }) => seat)),
      banked: mostInAll(catches.map(({ seat, banked }) => [seat, banked])),
    };
  },
  bestMoment: (story) =>
    aroundGreatest(eventsOf(story, "catch"), ({ ticks }) => ticks, {
      before: 4 * TICKS_PER_SECOND,
      after: TICKS_PER_SECOND / 2,
    }),
  feats(story) {
    const levels = eventsOf(story, "level");
    return eventsOf(story, "catch").map(({ seat, ticks, at }) => ({
      kind: "catch",
      course: String(levels.findLast((level) => level.at < at)?.level),
      who: seat,
      figure: ticks / TICKS_PER_SECOND,
      isLowBest: true,
      from: at - ticks,
      to: at,
    }));
  },
} satisfies Awards<QuidditchEvent, unknown, keyof typeof en.awards>;
