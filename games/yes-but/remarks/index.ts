import type { Remarks } from "#kit/rules";
import type { YesButEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

/** The board takes this long to show each. */
const LONE_SECONDS = 0.8;
const SCORE_SECONDS = 1;
const PRIZE_SECONDS = 2.6;

export default {
  lines: { en, sv },
  tune: "5.3.5.8.6...3.6.4.2.4.6.5.7.9...",
  notice(event) {
    if (event.kind === "lone") {
      const topic = event.saidYes ? "aloneYes" : "aloneNo";
      return { topic, mood: "smirk", who: event.seat, afterSeconds: LONE_SECONDS };
    }
    if (event.kind === "prize") {
      return { topic: "funniest", mood: "cheer", who: event.wits[0], afterSeconds: PRIZE_SECONDS };
    }
    if (event.kind !== "score" || event.yes + event.no < 2) return undefined;
    const { yes, no, authors } = event;
    const about = { who: authors[0], afterSeconds: SCORE_SECONDS };
    if (yes === no) return { topic: "even", mood: "cheer", ...about };
    if (no === 0) return { topic: "allYes", mood: "wince", ...about };
    return yes === 0 ? { topic: "allNo", mood: "wince", ...about } : undefined;
  },
} satisfies Remarks<YesButEvent, keyof typeof en>;
