import { eventsOf, highest, mostOften, roundGreatest, type Awards } from "#kit/rules";
import type { BlackjackEvent, Outcome } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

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
    const best = roundGreatest(eventsOf(story, "settle"), ({ bet, paid }) => Math.abs(paid - bet));
    return best && { ...best, endsBefore: "round" };
  },
} satisfies Awards<BlackjackEvent, unknown, keyof typeof en.awards>;
