import { effect, signal, type Signal } from "@preact/signals";
import type { Seat } from "../../shared/kit/contract.ts";
import { makeNote } from "../storage.ts";
import type { MatchConnection } from "./match-connection.ts";

/** A draft is sent at once, and then no more often than this. */
const SPACING_MS = 250;

interface Draft {
  matchId: string;
  seat: Seat;
  decision: number;
  action?: unknown;
}

const kept = makeNote<Draft[]>("browser", "drafts", []);

/** What the people at this screen have made so far. The room gets a copy, to play if time runs out. */
export class Drafts {
  readonly #connection: MatchConnection;
  readonly #drafts: Signal<readonly Draft[]>;
  readonly #unsent = new Set<Seat>();
  readonly #stopWatching: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(connection: MatchConnection) {
    this.#connection = connection;
    this.#drafts = signal(kept.read().filter(({ matchId }) => matchId === connection.matchId));
    const live = new Set<Seat>();
    // Again after a cut, since a room that was revived has forgotten them.
    this.#stopWatching = effect(() => {
      for (const seat of connection.mine) {
        const isLive = connection.linkOf(seat)?.status.value === "live";
        if (isLive && !live.has(seat)) this.#sendSoon(seat);
        live[isLive ? "add" : "delete"](seat);
      }
    });
  }

  of(seat: Seat, decision: number): unknown {
    return this.#drafts.value.find((it) => it.seat === seat && it.decision === decision)?.action;
  }

  keep(seat: Seat, decision: number, action: unknown): void {
    const { matchId } = this.#connection;
    const draft = { matchId, seat, decision, action };
    this.#drafts.value = [...this.#drafts.peek().filter((it) => it.seat !== seat), draft];
    // Another tab may have another seat.
    kept.write([...kept.read().filter((it) => it.matchId === matchId && it.seat !== seat), draft]);
    this.#sendSoon(seat);
  }

  close(): void {
    this.#stopWatching();
    clearTimeout(this.#timer);
  }

  #sendSoon(seat: Seat): void {
    this.#unsent.add(seat);
    this.#timer ??= setTimeout(() => this.#send());
  }

  #send(): void {
    const unsent = this.#drafts.peek().filter(({ seat }) => this.#unsent.has(seat));
    this.#unsent.clear();
    this.#timer = unsent.length > 0 ? setTimeout(() => this.#send(), SPACING_MS) : undefined;
    for (const { seat, decision, action } of unsent) {
      void this.#connection.linkOf(seat)?.request("draft", { decision, action });
    }
  }
}
