import { TICKS_PER_SECOND, type Input } from "../../../shared/kit/live/input.ts";
import type { InputQueue } from "./input-queue.ts";

const MOST_CREDIT = 15;
/** A queue this long is lag once it has stood for a second. Until then it may be soaking up jitter. */
const BACKLOG = 3;
const FLOOD = 15;

/**
 * Lets one seat's inputs through, never more of them in all than ticks have passed. A tick with
 * none earns a credit, which pays for catching up later.
 */
export class InputValve {
  private credit = 0;
  private backlogTicks = 0;

  /** The inputs for one tick. */
  draw(queue: InputQueue): Input[] {
    if (queue.size > FLOOD) queue.dropAllBut(BACKLOG);
    this.backlogTicks = queue.size >= BACKLOG ? this.backlogTicks + 1 : 0;

    const first = queue.next();
    if (!first) {
      this.credit = Math.min(MOST_CREDIT, this.credit + 1);
      return [];
    }
    const extra = this.backlogTicks > TICKS_PER_SECOND ? queue.next() : undefined;
    if (!extra || this.credit === 0) return [first];
    this.credit--;
    return [first, extra];
  }
}
