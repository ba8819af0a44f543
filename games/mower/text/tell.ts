import { itemAt } from "#kit/rules";
import type { MowerEvent } from "../rules/events.ts";
import type en from "./en.ts";

export function tellMower(words: typeof en, event: MowerEvent, names: readonly string[]): string {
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
