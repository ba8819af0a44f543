import { highest, itemAt, lowest, type Awards, type Mark } from "#kit/rules";
import type { ScoresEvent } from "../rules/events.ts";
import type { ScoreSheet } from "../rules/schema.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  sentences: { en, sv },
  claims(story) {
    // From the sheet as it was closed, since the events also hold times that were corrected.
    const each = (figureOf: (times: number[]) => number): Mark[] =>
      story.view.competitors.map(({ times }, who) => [who, figureOf(times)]);
    const gains = each((times) => itemAt(times, 0) - itemAt(times, times.length - 1));
    return {
      improved: highest(gains),
      faded: highest(gains.map(([who, gain]) => [who, -gain])),
      steady: lowest(each((times) => Math.max(...times) - Math.min(...times))),
      fastest: lowest(each((times) => Math.min(...times))),
      slowest: highest(each((times) => Math.max(...times))),
    };
  },
} satisfies Awards<ScoresEvent, ScoreSheet, keyof typeof en.awards>;
