import type { MowerEvent } from "../../games/mower/events.ts";
import { itemAt } from "../../lists.ts";
import type { mower } from "../en/mower.ts";

export function tellMower(
  words: typeof mower,
  event: MowerEvent,
  names: readonly string[],
): string {
  switch (event.kind) {
    case "round":
      return words.round(event.round);
    case "go":
      return words.go;
    case "bump":
      // There are so many that they would bury the rest.
      return "";
    case "last-lap":
      return words.lastLap(itemAt(names, event.seat));
    case "finish":
      return words.finished(itemAt(names, event.seat), event.ms);
    case "timed-out":
      return words.timedOut(itemAt(names, event.seat), event.ms);
  }
}
