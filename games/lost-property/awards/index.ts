import { aroundGreatest, eventsOf, mostInAll, mostOften, type Awards, type Mark } from "#kit/rules";
import type { LostEvent } from "../rules/events.ts";
import type { LostView } from "../rules/view.ts";
import { bestWorks } from "./best-works.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  sentences: { en, sv },
  claims(story) {
    const lies = eventsOf(story, "lie");
    const truths = eventsOf(story, "truth");
    const unclaimed = truths.filter(({ finders }) => finders.length === 0);
    const foundAlone = truths.filter(({ finders }) => finders.length === 1);
    return {
      fooled: mostOften(lies.flatMap(({ fooled }) => fooled)),
      unclaimed: mostOften(unclaimed.map(({ artist }) => artist)),
      forged: mostInAll(
        lies.flatMap(({ writers, fooled }) => writers.map((seat): Mark => [seat, fooled.length])),
      ),
      foundAlone: mostOften(foundAlone.flatMap(({ finders }) => finders)),
      found: mostOften(truths.flatMap(({ finders }) => finders)),
      recognised: mostInAll(truths.map(({ artist, finders }) => [artist, finders.length])),
    };
  },
  bestMoment: (story) =>
    aroundGreatest(eventsOf(story, "lie"), ({ fooled }) => fooled.length, { before: 0 }),
  bestWorks,
} satisfies Awards<LostEvent, LostView, keyof typeof en.awards>;
