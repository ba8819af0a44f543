import type { Remarks } from "#kit/rules";
import type { LostEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

/** The board takes this long to stamp a label and name who wrote it. */
const REVEAL_SECONDS = 3.4;
const CROWD = 3;

export default {
  lines: { en, sv },
  tune: "8.5.3.5.6.3.1.3.4.6.2.4.5...5...",
  notice(event) {
    const afterSeconds = REVEAL_SECONDS;
    if (event.kind === "prize") {
      return { topic: "prize", mood: "cheer", who: event.artists[0], afterSeconds };
    }
    if (event.kind === "lie") {
      const [[writer], [victim], figure] = [event.writers, event.fooled, event.fooled.length];
      if (figure >= CROWD)
        return { topic: "forged", mood: "cheer", who: writer, figure, afterSeconds };
      if (victim === undefined) return undefined;
      return { topic: "fooled", mood: "wince", who: victim, other: writer, afterSeconds };
    }
    if (event.kind !== "truth") return undefined;
    const { artist, finders } = event;
    if (finders.length === 0)
      return { topic: "unclaimed", mood: "wince", who: artist, afterSeconds };
    return finders.length === 1
      ? { topic: "foundAlone", mood: "cheer", who: finders[0], other: artist, afterSeconds }
      : { topic: "found", mood: "cheer", who: artist, figure: finders.length, afterSeconds };
  },
} satisfies Remarks<LostEvent, keyof typeof en>;
