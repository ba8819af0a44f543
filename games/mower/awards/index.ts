import {
  aroundGreatest,
  eventsOf,
  highest,
  lowest,
  mostOften,
  TICKS_PER_SECOND,
  type Awards,
  type Mark,
  type Story,
} from "#kit/rules";
import type { MowerEvent } from "../rules/events.ts";
import type { MowerOptions } from "../rules/options.ts";
import en from "./en.ts";
import { flyingLaps } from "./laps.ts";
import sv from "./sv.ts";

/** Each finish that followed another in its round, and by how many ms. */
function chasesIn({ events }: Story<MowerEvent>): { seat: number; gap: number; at: number }[] {
  const order = events.filter((event) => event.kind === "finish" || event.kind === "round");
  return order.flatMap((event, index) => {
    const before = order[index - 1];
    if (event.kind !== "finish" || before?.kind !== "finish") return [];
    // Within one tick, events come by seat and not by time.
    const { seat } = event.ms < before.ms ? before : event;
    return [{ seat, gap: Math.abs(event.ms - before.ms), at: event.at }];
  });
}

export default {
  sentences: { en, sv },
  claims(story) {
    const finishes = eventsOf(story, "finish");
    const times = finishes.map(({ seat, ms }): Mark => [seat, ms]);
    return {
      bumps: mostOften(eventsOf(story, "bump").map(({ seat }) => seat)),
      timedOut: mostOften(eventsOf(story, "timed-out").map(({ seat }) => seat)),
      pipped: lowest(chasesIn(story).map(({ seat, gap }) => [seat, gap])),
      fastest: lowest(times),
      slowest: highest(times),
    };
  },
  bestMoment: (story) =>
    aroundGreatest(chasesIn(story), ({ gap }) => 1 / (1 + gap), {
      before: 4 * TICKS_PER_SECOND,
      after: TICKS_PER_SECOND / 2,
    }),
  feats: (story, options) => flyingLaps(story, options as MowerOptions),
} satisfies Awards<MowerEvent, unknown, keyof typeof en.awards>;
