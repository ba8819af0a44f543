import type { ScoresEvent } from "../rules/events.ts";
import type en from "./en.ts";

export function tellScores(words: typeof en, event: ScoresEvent): string {
  switch (event.kind) {
    case "entered":
      return words.entered(event.name, event.brand);
    case "withdrawn":
      return words.withdrawn(event.name);
    case "reinstated":
      return words.reinstated(event.name);
    case "corrected":
      return words.corrected(event.was, event.name, event.brand);
    case "timed":
      return words.timed(event.name, event.round, event.ms);
    case "closed":
      return words.closed;
  }
}
