import type { Remarks } from "#kit/rules";
import type { ScoresEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  lines: { en, sv },

  notice(event) {
    if (event.kind === "entered") return { topic: "entered", mood: "smirk", who: event.name };
    if (event.kind === "withdrawn") return { topic: "withdrawn", mood: "gasp", who: event.name };
    const isTimed = event.kind === "timed" && event.ms > 0;
    return isTimed ? { topic: "timed", mood: "gasp", who: event.name } : undefined;
  },
} satisfies Remarks<ScoresEvent, keyof typeof en>;
