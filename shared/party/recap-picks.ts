/** Which of all that a night brought goes into its recap. */
import { range } from "../lists.ts";
import type { Award } from "../match/spread-awards.ts";
import type { RecapAward, RecapWork } from "./recap.ts";

/** In a smaller room, people get more than one. */
const FEWEST_AWARDS = 6;
/** Of answers, and as many of drawings. */
const MOST_WORKS = 4;

/** Its `who` is one of the recap's people. */
type Offer = Award & { game: number };

/** One for everybody who has any claim: a lead if they have one, and as few alike as can be. */
export function pickAwards(offers: readonly Offer[], people: number): RecapAward[] {
  const given: Offer[] = [];
  const timesGiven = ({ kind }: Offer): number => given.filter((it) => it.kind === kind).length;
  const offersTo = (person: number): Offer[] => offers.filter(({ who }) => who === person);
  const leadsOf = (person: number): Offer[] => offersTo(person).filter(({ place }) => place === 1);
  function giveBest(own: readonly Offer[]): void {
    const [best] = own.toSorted(
      (one, other) =>
        timesGiven(one) - timesGiven(other) ||
        one.place - other.place ||
        other.strength - one.strength,
    );
    if (best) given.push(best);
  }

  // Those with the least to choose from choose first.
  const leaders = range(people)
    .filter((person) => leadsOf(person).length > 0)
    .toSorted((one, other) => leadsOf(one).length - leadsOf(other).length || other - one);
  for (const person of leaders) giveBest(leadsOf(person));
  for (const person of range(people)) if (!leaders.includes(person)) giveBest(offersTo(person));
  for (const person of range(FEWEST_AWARDS).flatMap(() => leaders)) {
    if (given.length < FEWEST_AWARDS) giveBest(leadsOf(person).filter((it) => !timesGiven(it)));
  }
  return given.toSorted((one, other) => one.who - other.who).map(awardOf);
}

function awardOf({ who, game, kind, figure, place, isShared }: Offer): RecapAward {
  const standing = place > 1 ? "mention" : isShared ? "shared" : "sole";
  return { person: who, game, kind, figure, standing };
}

/** Each game's best before any game's second best. */
export function pickWorks(byGame: readonly (readonly RecapWork[])[]): RecapWork[] {
  const longest = Math.max(0, ...byGame.map((works) => works.length));
  const all = range(longest).flatMap((rank) => byGame.flatMap((works) => works[rank] ?? []));
  const answers = all.filter(({ drawing }) => !drawing).slice(0, MOST_WORKS);
  const drawings = all.filter(({ drawing }) => drawing).slice(0, MOST_WORKS);
  return all.filter((work) => answers.includes(work) || drawings.includes(work));
}
