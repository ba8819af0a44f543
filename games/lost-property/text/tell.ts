import type { Seat } from "#kit/rules";
import type { LostEvent } from "../rules/events.ts";
import type en from "./en.ts";

export function tell(words: typeof en, event: LostEvent, names: readonly string[]): string {
  const named = (seats: Seat[]): string[] => seats.map((seat) => names[seat] ?? "");
  switch (event.kind) {
    case "joined":
      return words.late(names[event.seat] ?? "");
    case "handed-in":
      return words.onCounter(named(event.artists));
    case "lie":
      return `${words.fooled(named(event.writers), named(event.fooled))}.`;
    case "truth":
      return event.finders.length > 0 ? `${words.found(named(event.finders))}.` : words.unclaimed;
    case "prize":
      return words.prizeTo(named(event.artists));
    default:
      return words.newRound(event.round);
  }
}
