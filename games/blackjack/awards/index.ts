import { aroundGreatest, eventsOf, highest, mostOften, type Awards, type Feat } from "#kit/rules";
import type { BlackjackEvent, Outcome } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

const SHORTEST_RUN = 2;

/** Hands won in a row, as each run stood after each of them. A push neither adds nor ends. */
function runsOf(
  hands: readonly (Extract<BlackjackEvent, { kind: "settle" }> & { at: number })[],
): Feat[] {
  const runs = new Map<number, Feat>();
  return hands.flatMap(({ seat: who, bet, paid, at }) => {
    if (paid < bet) runs.delete(who);
    if (paid <= bet) return [];
    const { figure = 0, from = at - 1 } = runs.get(who) ?? {};
    const run = { kind: "run", who, figure: figure + 1, from, to: at };
    runs.set(who, run);
    return run.figure >= SHORTEST_RUN ? run : [];
  });
}

export default {
  sentences: { en, sv },
  claims(story) {
    const hands = eventsOf(story, "settle");
    const ending = (outcome: Outcome): number[] =>
      hands.filter((hand) => hand.outcome === outcome).map(({ seat }) => seat);
    const doubles = eventsOf(story, "move").filter(({ move }) => move === "double");
    return {
      bust: mostOften(ending("bust")),
      naturals: mostOften(ending("natural")),
      loss: highest(hands.map(({ seat, bet, paid }) => [seat, bet - paid])),
      win: highest(hands.map(({ seat, bet, paid }) => [seat, paid - bet])),
      pushes: mostOften(ending("push")),
      doubles: mostOften(doubles.map(({ seat }) => seat)),
    };
  },
  bestMoment(story) {
    const best = aroundGreatest(eventsOf(story, "settle"), ({ bet, paid }) => Math.abs(paid - bet));
    return best && { ...best, endsBefore: "round" };
  },
  feats(story) {
    const hands = eventsOf(story, "settle");
    const wins = hands
      .filter(({ bet, paid }) => paid > bet)
      .map(({ seat, bet, paid, at }) => {
        return { kind: "win", who: seat, figure: paid - bet, from: at - 1, to: at };
      });
    return [...wins, ...runsOf(hands)];
  },
} satisfies Awards<BlackjackEvent, unknown, keyof typeof en.awards>;
