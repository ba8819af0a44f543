import { TICKS_PER_SECOND } from "../../../shared/kit/live/input.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Browsers round a frame's time, some of them to a whole millisecond. */
const JITTER_MS = 1.5;
/** How far into a tick a frame starts. Late in it, the picture is nearest to the newest input. */
const PHASE = 0.9;

/**
 * Time in whole ticks on a 60 Hz display, and as it is on any other. Left alone, frames as long as
 * ticks keep falling on a tick's edge: one gets none and the next two, and a press waits a frame.
 */
export class FrameClock {
  #lastNow: number | undefined;
  #time = 0;
  /** What the rounding has left out. It is paid back a whole tick at a time. */
  #owed = 0;

  read(now: number): number {
    const elapsed = now - (this.#lastNow ?? now);
    const isFirstSpan = this.#lastNow !== undefined && this.#time === 0;
    this.#lastNow = now;

    const whole = Math.round(elapsed / TICK_MS) * TICK_MS;
    const rounded = Math.abs(elapsed - whole) < JITTER_MS ? whole : elapsed;
    this.#owed += elapsed - rounded;
    const repaid = rounded >= TICK_MS ? Math.trunc(this.#owed / TICK_MS) * TICK_MS : 0;
    this.#owed -= repaid;
    this.#time += rounded + repaid + (isFirstSpan ? PHASE * TICK_MS : 0);
    return this.#time;
  }
}
