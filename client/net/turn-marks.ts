import { signal, type Signal } from "@preact/signals";
import type { Seat } from "../../shared/kit/contract.ts";
import { itemAt } from "../../shared/lists.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { makeNote } from "../storage.ts";

/** A few matches' worth. */
const MARKS_KEPT = 24;

/** The first decision of a seat's that its player may not know the outcome of. */
interface Mark {
  key: string;
  decision: number;
  /** How many events there had been before it. */
  eventCount: number;
  /** Whether they have answered it from this browser. */
  isAnswered: boolean;
}

const marks = makeNote<Mark[]>("browser", "turn-marks", []);

/**
 * Finds the moves that were made for the people at this screen: those that they did not send.
 * It is kept in the browser, because somebody who has been away has often closed the page.
 */
export class TurnMarks {
  /** For each seat that has been played for, the number of the first event since. */
  readonly missedSince: Signal<ReadonlyMap<Seat, number>> = signal(new Map());
  readonly #matchId: string;
  #match: MatchView | undefined;
  #seats: readonly Seat[] = [];

  constructor(matchId: string) {
    this.#matchId = matchId;
  }

  follow(match: MatchView, seats: readonly Seat[]): void {
    this.#match = match;
    this.#seats = seats;
    for (const seat of seats) {
      const mark = this.#read(seat);
      const made = itemAt(match.seats, seat).decision - mark.decision;
      if (made === 0) this.#moveUp(seat, mark.isAnswered);
      else if (made === 1 && mark.isAnswered) this.#moveUp(seat, false);
    }
    this.#publish();
  }

  /** The seat's player has seen all that there is so far, and may have answered what is open. */
  catchUp(seat: Seat, { isAnswered }: Pick<Mark, "isAnswered">): void {
    this.#moveUp(seat, isAnswered);
    this.#publish();
  }

  #moveUp(seat: Seat, isAnswered: boolean): void {
    if (!this.#match) return;
    const { key } = this.#read(seat);
    const { decision } = itemAt(this.#match.seats, seat);
    const mark = { key, decision, eventCount: this.#match.eventCount, isAnswered };
    marks.write([mark, ...marks.read().filter((it) => it.key !== key)].slice(0, MARKS_KEPT));
  }

  #read(seat: Seat): Mark {
    const key = `${this.#matchId} ${seat}`;
    const first = { key, decision: 0, eventCount: 0, isAnswered: false };
    return marks.read().find((mark) => mark.key === key) ?? first;
  }

  #publish(): void {
    const missed = this.#seats.flatMap((seat) => {
      const { decision, eventCount } = this.#read(seat);
      const now = this.#match?.seats[seat]?.decision ?? 0;
      return now > decision ? [[seat, eventCount] as const] : [];
    });
    if (missed.length > 0 || this.missedSince.peek().size > 0) {
      this.missedSince.value = new Map(missed);
    }
  }
}
