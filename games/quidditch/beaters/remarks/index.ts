import { teamOf, type Remarks } from "#kit/rules";
import type { BeatersEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

export default {
  lines: { en, sv },
  tune: "5.8.7.5.6.8.3...4.6.9.8.7.2.5...",
  notice(event) {
    if (event.kind === "hit") return { topic: "hit", mood: "wince", who: event.seat };
    if (event.kind === "catch") return { topic: "caught", mood: "cheer", who: event.seat };
    if (event.kind === "bump") return { topic: "collided", mood: "gasp" };
    if (event.kind !== "struck") return undefined;
    const { seat: who, by: other } = event;
    return {
      topic: teamOf(who) === teamOf(other) ? "ownGoal" : "struck",
      mood: "wince",
      who,
      other,
    };
  },
} satisfies Remarks<BeatersEvent, keyof typeof en>;
