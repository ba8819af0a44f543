import { itemAt, teamOf } from "#kit/rules";
import type classicEn from "../../text/en.ts";
import { tellLevel } from "../../text/tell.ts";
import type { BeatersEvent } from "../rules/events.ts";
import type en from "./en.ts";

export function tellBeaters(
  words: typeof en,
  classic: typeof classicEn,
  event: BeatersEvent,
  names: readonly string[],
): string {
  switch (event.kind) {
    case "level":
      return words.lineUp(
        tellLevel(classic, event.level),
        event.seekers.map((seat) => itemAt(names, seat)),
      );
    case "hit":
      return classic.hit(itemAt(names, event.seat));
    case "struck": {
      const say = teamOf(event.by) === teamOf(event.seat) ? words.ownGoal : words.struck;
      return say(names[event.by] ?? words.house, itemAt(names, event.seat));
    }
    case "catch":
      return words.caught(itemAt(names, event.seat));
    case "time-up":
      return `${words.timeUp} ${words.scores(event.scores)}`;
    case "tired":
      return classic.tired;
    case "go":
    case "release":
    case "bump":
      return "";
  }
}
