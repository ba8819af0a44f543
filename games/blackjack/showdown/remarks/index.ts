import type { Remarks } from "#kit/rules";
import type { ShowdownEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

const BEST = 21;

export default {
  lines: { en, sv },
  tune: "3..56.5.8..63...4..68.6.7.5.2...",
  notice(event) {
    if (event.kind === "bet" && event.isAllIn)
      return { topic: "allIn", mood: "smirk", who: event.seat };
    if (event.kind === "verdict" && event.total > BEST) {
      return { topic: "dealerBust", mood: "gasp", figure: event.total };
    }
    if (event.kind === "top-up") return { topic: "broke", mood: "wince", who: event.seats[0] };
    if (event.kind === "lead" && event.deposed.length > 0 && !event.isLast) {
      return { topic: "deposed", mood: "wince", who: event.deposed[0], other: event.leaders[0] };
    }
    if (event.kind === "overtake") {
      return { topic: "overtook", mood: "cheer", who: event.seat, other: event.passed[0] };
    }
    if (event.kind !== "payout" || event.outcomes.length > 1) return undefined;
    const {
      outcomes: [outcome],
      seat: who,
    } = event;
    if (outcome === "natural") return { topic: outcome, mood: "cheer", who };
    const isLost = outcome === "bust" || outcome === "lose";
    return isLost ? { topic: outcome, mood: "wince", who } : undefined;
  },
} satisfies Remarks<ShowdownEvent, keyof typeof en>;
