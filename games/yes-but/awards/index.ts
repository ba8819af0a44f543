import { aroundGreatest, eventsOf, mostOften, type Awards, type BestWork } from "#kit/rules";
import type { YesButEvent } from "../rules/events.ts";
import type { ShowView } from "../rules/view.ts";
import { withoutBut, wordingOf } from "../text/wording.ts";
import en from "./en.ts";
import sv from "./sv.ts";

/** The offer and the catch of the one pitch that is on show. */
const parts = [0, 1];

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
    aroundGreatest(eventsOf(story, "split"), ({ yes, no }) => Math.min(yes.length, no.length), {
      before: 0,
    }),
  bestWorks(story) {
    const prizes = eventsOf(story, "prize").map(({ wits, votes, at }): BestWork => ({
      kind: "prize",
      figure: votes,
      makers: wits,
      at,
      parts,
    }));
    const splits = eventsOf(story, "score")
      .filter(({ earned, at }) => earned > 0 && !story.showingAt(at).view.isStock)
      .toSorted((one, other) => other.earned - one.earned)
      .map(({ authors, yes, at }) => ({ kind: "split", figure: yes, makers: authors, at, parts }));
    return [...prizes.toSorted((one, other) => other.figure - one.figure), ...splits];
  },
  reword([offer = "", hitch = ""], { language }) {
    const { lead, but } = wordingOf(offer, language);
    return [lead, `${but} ${withoutBut(hitch, but)}`];
  },
} satisfies Awards<YesButEvent, ShowView, keyof typeof en.awards>;
