import { aroundGreatest, eventsOf, highest, mostOften, type Awards } from "#kit/rules";
import type { Outcome } from "../../rules/events.ts";
import type { ShowdownEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  sentences: { en, sv },
  claims(story) {
    const payouts = eventsOf(story, "payout");
    const ending = (outcome: Outcome): number[] =>
      payouts.flatMap(({ seat, outcomes }) =>
        outcomes.filter((it) => it === outcome).map(() => seat),
      );
    const allIn = eventsOf(story, "bet").filter(({ isAllIn }) => isAllIn);
    return {
      allIn: mostOften(allIn.map(({ seat }) => seat)),
      deposed: mostOften(eventsOf(story, "lead").flatMap(({ deposed }) => deposed)),
      toppedUp: mostOften(eventsOf(story, "top-up").flatMap(({ seats }) => seats)),
      bust: mostOften(ending("bust")),
      naturals: mostOften(ending("natural")),
      loss: highest(payouts.map(({ seat, net }) => [seat, -net])),
      win: highest(payouts.map(({ seat, net }) => [seat, net])),
      pushes: mostOften(ending("push")),
    };
  },
  bestMoment(story) {
    const best = aroundGreatest(eventsOf(story, "payout"), ({ net }) => Math.abs(net));
    return best && { ...best, endsBefore: "round" };
  },
  // The last bet has no limit, so a longer match has more to stake on it.
  feats: (story, { rounds }) =>
    eventsOf(story, "payout")
      .filter(({ net }) => net > 0)
      .map(({ seat, net, at }) => {
        return {
          kind: "win",
          course: String(Number(rounds)),
          who: seat,
          figure: net,
          from: at - 1,
          to: at,
        };
      }),
} satisfies Awards<ShowdownEvent, unknown, keyof typeof en.awards>;
