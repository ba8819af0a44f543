import { NO_INPUT, packInput, unpackInput, type Input } from "../../../shared/kit/live/input.ts";
import { MOST_REPEATS, type SentInput } from "../../../shared/match/sent-input.ts";

/** Nobody takes the inputs of a connection that has no seat. */
const MOST_WAITING = 32;

interface Run {
  /** The number of its first input. */
  readonly from: number;
  readonly input: Input;
}

/** One connection's inputs, tick by tick: those that it has sent, and the repeats that it has promised. */
export class InputQueue {
  /** The number of the last input that was taken, which each patch acknowledges. */
  taken = 0;
  /** Those that have not begun. */
  private readonly runs: Run[] = [];
  private held = NO_INPUT;
  /** The numbers of the last input that was sent, that has been made by now, and that is promised. */
  private sent = 0;
  private made = 0;
  private promised = 0;

  get size(): number {
    return Math.max(0, this.made - this.taken);
  }

  add(sent: SentInput): void {
    this.made = this.sent = Math.max(this.sent + 1, sent.number);
    this.promised = this.sent + Math.min(MOST_REPEATS, sent.repeats);
    this.runs.push({ from: this.sent, input: unpackInput(packInput(sent)) ?? NO_INPUT });
    if (this.runs.length > MOST_WAITING) this.dropAllBut(MOST_WAITING / 2);
  }

  /** A run that has come late still gets a tick, or a short press would be lost. */
  next(): Input | undefined {
    if (this.size === 0) return undefined;
    this.taken++;
    const run = this.runs[0];
    if (run && run.from <= this.taken) {
      this.runs.shift();
      this.held = run.input;
    }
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
}
