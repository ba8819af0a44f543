import { eventsOf, type BestWork, type Story } from "#kit/rules";
import type { LostEvent } from "../rules/events.ts";
import { captionAt, hungAt, labelAt } from "../rules/on-show.ts";
import type { LostView } from "../rules/view.ts";

type Told = Story<LostEvent, LostView>;

/** The gallery's winners, and then drawings with the label that most people picked. */
export function bestWorks(story: Told): BestWork[] {
  const prizes = eventsOf(story, "prize").flatMap(({ at }) =>
    story.showingAt(at).view.prize.map(({ seat, votes }, choice) => {
      const parts = [hungAt(choice), captionAt(choice)];
      return { kind: "prize", figure: votes, makers: [seat], at, parts };
    }),
  );
  const labelled = [
    ...eventsOf(story, "lie").flatMap(({ at }) => verdictAt(story, at, "lie")),
    ...eventsOf(story, "truth").flatMap(({ at }) => verdictAt(story, at, "likeness")),
  ];
  return [...prizes, ...labelled.toSorted((one, other) => other.figure - one.figure)];
}

/** What a bot made is nobody's keepsake. */
function verdictAt(story: Told, at: number, kind: string): BestWork[] {
  const { verdict } = story.showingAt(at).view;
  if (!verdict || verdict.pickers.length === 0) return [];
  const makers = verdict.makers.filter(({ isBot }) => !isBot).map(({ seat }) => seat);
  const parts = [0, labelAt(verdict.choice)];
  return makers.length > 0 ? [{ kind, figure: verdict.pickers.length, makers, at, parts }] : [];
}
