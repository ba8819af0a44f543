import type { Input } from "../../shared/kit/live/input.ts";
import { MOST_REPEATS, type SentInput } from "../../shared/match/sent-input.ts";

/** A connection's messages, as Colyseus has decoded them. */
export interface Inbox {
  readonly consumedCount: number;
  next(): SentInput | undefined;
}

interface Run {
  /** The number of its first input. */
  readonly from: number;
  readonly input: Input;
}

/** One connection's inputs, tick by tick: those that it has sent, and the repeats that it has promised. */
export class InputQueue {
  /** The number of the last input that was taken, which each patch acknowledges. */
  taken = 0;
  private readonly inbox: Inbox;
  /** Those that have not begun. */
  private readonly runs: Run[] = [];
  private held: Input | undefined;
  /** The numbers of the last input that was sent, that has been made by now, and that is promised. */
  private sent = 0;
  private made = 0;
  private promised = 0;

  constructor(inbox: Inbox) {
    this.inbox = inbox;
  }

  get size(): number {
    this.receive();
    return Math.max(0, this.made - this.taken);
  }

  /** A run that has come late still gets a tick, or a short press would be lost. */
  next(): Input | undefined {
    if (this.size === 0) return undefined;
    this.taken++;
    const [run] = this.runs;
    if (run && run.from <= this.taken) this.held = this.runs.shift()?.input;
    return this.held;
  }

  /** Acknowledges all but the newest so many. Gives the inputs that began a run among them. */
  dropAllBut(kept: number): Input[] {
    this.taken += Math.max(0, this.size - kept);
    const later = this.runs.findIndex(({ from }) => from > this.taken);
    const dropped = this.runs.splice(0, later === -1 ? Infinity : later).map(({ input }) => input);
    this.held = dropped.at(-1) ?? this.held;
    return dropped;
  }

  /** Call it after each tick, in which the client will have made one more input. */
  passTick(): void {
    if (this.made < this.promised) this.made++;
  }

  private receive(): void {
    const { inbox } = this;
    for (let input = inbox.next(); input; input = inbox.next()) {
      this.made = this.sent = Math.max(this.sent + 1, input.number || inbox.consumedCount);
      this.promised = this.sent + Math.min(MOST_REPEATS, input.repeats);
      this.runs.push({ from: this.sent, input });
    }
  }
}
