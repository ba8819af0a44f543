import { itemAt, type Random, type Seat } from "#kit/rules";
import { BETS, highestBet } from "./house-rules.ts";
import type { BlackjackAction } from "./rules.ts";
import type { BlackjackView } from "./schema.ts";
import { advise } from "./strategy.ts";

const BOT_BETS = [20, 50, 50, 80, 100, 150];

export function botAction(view: BlackjackView, seat: Seat, random: Random): BlackjackAction {
  if (view.phase !== "betting") return { kind: advise(view, seat) };
  const { chips } = itemAt(view.players, seat);
  return { kind: "bet", amount: Math.min(random.pick(BOT_BETS), highestBet(chips)) };
}

export function safeAction({ phase }: BlackjackView): BlackjackAction {
  if (phase === "betting") return { kind: "bet", amount: BETS.min };
  return { kind: phase === "insurance" ? "no-insurance" : "stand" };
}
