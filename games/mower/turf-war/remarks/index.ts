import type { Remarks } from "#kit/rules";
import type { TurfEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  lines: { en, sv },
  tune: "1358.531686.3...2469.642575.2...",
  notice(event) {
    if (event.kind === "ram") {
      return { topic: "rammed", mood: "wince", who: event.victim, other: event.mower };
    }
    if (event.kind === "prize") return { topic: event.prize, mood: "smirk", who: event.mower };
    if (event.kind === "time") return { topic: "measuring", mood: "gasp" };
    return undefined;
  },
} satisfies Remarks<TurfEvent, keyof typeof en>;
