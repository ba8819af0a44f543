import { itemAt, TICK } from "#kit/rules";
import type { QuidditchEvent } from "../rules/events.ts";
import type en from "./en.ts";

export function tellLevel(words: typeof en, level: number): string {
  return `${words.level(level)}: ${itemAt(words.levelNames, level - 1)}`;
}

export function tellQuidditch(
  words: typeof en,
  event: QuidditchEvent,
  names: readonly string[],
): string {
  switch (event.kind) {
    case "level":
      return tellLevel(words, event.level);
    case "go":
      return words.go;
    case "hit":
      return words.hit(itemAt(names, event.seat));
    case "bump":
      return words.bumped;
    case "tired":
      return words.tired;
    case "catch":
      return `${words.caughtIn(itemAt(names, event.seat), event.ticks * TICK)} ${words.banks(event.banked)}`;
    case "time-up":
      return words.escaped;
  }
}
