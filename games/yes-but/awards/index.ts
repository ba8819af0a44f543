import { eventsOf, mostOften, roundGreatest, type Awards } from "#kit/rules";
import type { YesButEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  sentences: { en, sv },
  claims(story) {
    const splits = eventsOf(story, "split");
    const scores = eventsOf(story, "score");
    const unanimous = scores.filter(({ yes, no }) => yes + no > 1 && Math.min(yes, no) === 0);
    const even = scores.filter(({ yes, no }) => yes > 0 && yes === no);
    return {
      alone: mostOften(eventsOf(story, "lone").map(({ seat }) => seat)),
      saidYes: mostOften(splits.flatMap(({ yes }) => yes)),
      saidNo: mostOften(splits.flatMap(({ no }) => no)),
      united: mostOften(unanimous.flatMap(({ authors }) => authors)),
      divided: mostOften(even.flatMap(({ authors }) => authors)),
      guessed: mostOften(scores.flatMap(({ guessedRight }) => guessedRight)),
    };
  },
  bestMoment: (story) =>
    roundGreatest(eventsOf(story, "split"), ({ yes, no }) => Math.min(yes.length, no.length), {
      before: 0,
    }),
} satisfies Awards<YesButEvent, unknown, keyof typeof en.awards>;
