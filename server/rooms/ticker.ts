import { TICKS_PER_SECOND } from "../../shared/live/input.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the lost time is given up, since racing through it would play on unseen. */
const MOST_TICKS_BEHIND = 6;

/**
 * One timer for all live rooms, which aims at each tick's own moment and so does not drift. With a
 * timer in each room, ticks ran late under load. It runs only while a room listens.
 */
export class Ticker {
  private readonly listeners = new Set<() => void>();
  private readonly onLateness: (seconds: number) => void;
  private timer: NodeJS.Timeout | undefined;
  private due = 0;

  constructor(onLateness: (seconds: number) => void) {
    this.onLateness = onLateness;
  }

  listen(onTick: () => void): () => void {
    this.listeners.add(onTick);
    if (!this.timer) {
      this.due = performance.now() + TICK_MS;
      this.wait();
    }
    return () => void this.listeners.delete(onTick);
  }

  private wait(): void {
    this.timer = setTimeout(() => this.beat(), Math.ceil(this.due - performance.now()));
  }

  private beat(): void {
    const { due } = this;
    this.due = Math.max(due, performance.now() - MOST_TICKS_BEHIND * TICK_MS) + TICK_MS;
    for (const onTick of this.listeners) {
      this.onLateness(Math.max(0, performance.now() - due) / 1000);
      onTick();
    }
    if (this.listeners.size > 0) this.wait();
    else this.timer = undefined;
  }
}
