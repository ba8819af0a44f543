import { isolate, itemAt, type Seat } from "#kit/rules";
import type { YesButEvent } from "../rules/events.ts";
import { EVEN_SPLIT, type Score } from "../rules/scoring.ts";
import { lastToFirst } from "../rules/show.ts";
import type en from "./en.ts";

type Words = typeof en;

export function verdictOn(words: Words, { yes, no, earned }: Score): string {
  if (yes + no < 2) return words.verdicts.none;
  if (earned === 0) return yes > 0 ? words.verdicts.yes : words.verdicts.no;
  if (yes === no) return words.verdicts.even;
  if (earned === EVEN_SPLIT) return words.verdicts.close;
  return earned > EVEN_SPLIT / 2 ? words.verdicts.divided : words.verdicts.uneven;
}

export function tell(words: Words, event: YesButEvent, names: readonly string[]): string {
  // A line can be told before its latecomer's seat has arrived.
  const nameOf = (seat: Seat): string => names[seat] ?? "";
  const named = (seats: readonly Seat[]): string[] => seats.map(nameOf);
  switch (event.kind) {
    case "latecomer":
      return words.late(nameOf(event.seat));
    case "round":
      return `${words.round(event.round, event.rounds)}.`;
    case "pitch":
      return `${words.deal(event.number, event.count)}.`;
    case "passed":
      return words.passed;
    case "split":
      return `${words.said(words.yes, named(event.yes))} ${words.said(words.no, named(event.no))}`;
    case "lone":
      return words.lone(nameOf(event.seat), event.saidYes);
    case "authors":
      return `${words.by(named(event.seats))}.${event.isStock ? ` ${words.stock}.` : ""}`;
    case "score": {
      const earned = words.earned(event.yes, event.no, named(event.authors), event.earned);
      return `${verdictOn(words, event)} ${earned} ${words.guessed(named(event.guessedRight))}`;
    }
    case "prize":
      return `${words.funniestBy(named(event.wits))}. ${words.votes(event.votes, event.isByLot)}.`;
    default: {
      const lines = lastToFirst(event.points).map(
        (seat) => `${isolate(nameOf(seat))} ${itemAt(event.points, seat)}`,
      );
      return `${words.fromLast}: ${lines.join(", ")}.`;
    }
  }
}
