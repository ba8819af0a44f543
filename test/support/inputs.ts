import { InputQueue } from "../../server/rooms/input-queue.ts";
import { NO_INPUT } from "../../shared/kit/live/input.ts";
import type { SentInput } from "../../shared/match/sent-input.ts";

/** A queue with no connection, and a way to hand it messages. */
export function makeQueue() {
  const waiting: SentInput[] = [];
  const inbox = {
    consumedCount: 0,
    next: () => (waiting.length > 0 ? (inbox.consumedCount++, waiting.shift()) : undefined),
  };
  const deliver = (sent: Partial<SentInput>) =>
    void waiting.push({ ...NO_INPUT, number: 0, repeats: 0, ...sent });
  return { queue: new InputQueue(inbox), deliver };
}
