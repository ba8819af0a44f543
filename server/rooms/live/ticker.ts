import { TICKS_PER_SECOND } from "../../../shared/kit/live/input.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the lost time is given up, since racing through it would play on unseen. */
const MOST_TICKS_BEHIND = 6;

/**
 * One timer for all live rooms, which aims at each tick's own moment and so does not drift. A timer
 * for each room would make ticks late under load. It runs only while a room listens.
 */
export class Ticker {
  private readonly listeners = new Set<(ticks: number) => void>();
  private readonly onLateness: (seconds: number) => void;
  private timer: NodeJS.Timeout | undefined;
  private due = 0;

  constructor(onLateness: (seconds: number) => void) {
    this.onLateness = onLateness;
  }

  /** `onTick` is told how many ticks have come due, which is more than one if the timer was held up. */
  listen(onTick: (ticks: number) => void): () => void {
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
    const missed = Math.max(0, Math.floor((performance.now() - due) / TICK_MS));
    const ticks = Math.min(MOST_TICKS_BEHIND, 1 + missed);
    this.due += (1 + missed) * TICK_MS;
    for (const onTick of this.listeners) {
      const lateMs = performance.now() - due;
      for (let tick = 0; tick < ticks; tick++)
        this.onLateness(Math.max(0, lateMs - tick * TICK_MS) / 1000);
      onTick(ticks);
    }
    if (this.listeners.size > 0) this.wait();
    else this.timer = undefined;
  }
}
