import type { Remarks } from "#kit/rules";
import type { MowerEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  lines: { en, sv },
  tune: "1358.531686.3...2469.642575.2...",
  notice(event) {
    if (event.kind === "bump") return { topic: "bumped", mood: "wince", who: event.seat };
    if (event.kind === "last-lap") return { topic: "lastLap", mood: "gasp", who: event.seat };
    if (event.kind === "finish") return { topic: "finished", mood: "cheer", who: event.seat };
    return event.kind === "timed-out"
      ? { topic: "timedOut", mood: "wince", who: event.seat }
      : undefined;
  },
} satisfies Remarks<MowerEvent, keyof typeof en>;
