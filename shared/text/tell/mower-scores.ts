import type { ScoresEvent } from "../../games/mower-scores/events.ts";
import type { mowerScores } from "../en/mower.ts";

export function tellScores(words: typeof mowerScores, event: ScoresEvent): string {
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
