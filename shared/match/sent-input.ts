/** How a live game's inputs travel: one for each tick, or as runs of which only the first is sent. */
import { schema, t } from "@colyseus/schema";
import type { Input } from "../kit/live/input.ts";

/** Longer runs would save little more, and a change that is held up would be missed for longer. */
export const MOST_REPEATS = 3;

export interface SentInput extends Input {
  /** Counts a connection's inputs from 1, with those that were not sent. 0 if all are sent. */
  readonly number: number;
  /** For how many more ticks the server may take this input, unless another comes. */
  readonly repeats: number;
}

export const InputSchema = schema(
  { x: t.int8(), y: t.int8(), boost: t.boolean(), number: t.uint32(), repeats: t.uint8() },
  "Input",
);
