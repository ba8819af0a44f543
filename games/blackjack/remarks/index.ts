import type { Remarks } from "#kit/rules";
import { DEALER, type BlackjackEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

const BEST = 21;

export default {
  lines: { en, sv },
  tune: "3..56.5.8..63...4..68.6.7.5.2...",
  notice(event) {
    if (event.kind === "card" && event.seat === DEALER && event.total > BEST) {
      return { topic: "dealerBust", mood: "gasp", figure: event.total };
    }
    if (event.kind === "move" && (event.move === "double" || event.move === "split")) {
      return { topic: event.move, mood: "smirk", who: event.seat };
    }
    if (event.kind !== "settle") return undefined;
    const { outcome, seat: who } = event;
    if (outcome === "natural") return { topic: outcome, mood: "cheer", who };
    const isLost = outcome === "bust" || outcome === "lose";
    return isLost ? { topic: outcome, mood: "wince", who } : undefined;
  },
} satisfies Remarks<BlackjackEvent, keyof typeof en>;
