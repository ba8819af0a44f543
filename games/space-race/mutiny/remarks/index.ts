import type { PresenterMood, Remarks } from "#kit/rules";
import type { MutinyEvent, Twist } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

const MOODS: Record<Twist, PresenterMood> = {
  wormhole: "cheer",
  dry: "wince",
  saved: "cheer",
  robbed: "wince",
  fell: "wince",
  boosted: "cheer",
  denied: "wince",
  pushed: "wince",
  home: "cheer",
};

export default {
  lines: { en, sv },
  tune: "1.1.5.1.6.6.3.6.2.2.6.2.5.7.9...",
  notice(event) {
    if (event.kind !== "moment" || !event.isFeatured) return undefined;
    const { twist, seat: who, culprits, landed, to } = event;
    const figure = Math.abs(to - landed);
    return { topic: twist, mood: MOODS[twist], who, other: culprits[0], figure };
  },
} satisfies Remarks<MutinyEvent, keyof typeof en>;
