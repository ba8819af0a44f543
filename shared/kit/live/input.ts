import { schema, t } from "@colyseus/schema";

export const TICKS_PER_SECOND = 60;
/** The length of a tick, in seconds. */
export const TICK = 1 / TICKS_PER_SECOND;

/** A stick has this many steps each way. A finer one would only fill the log with jitter. */
const STICK_STEPS = 8;
const STICK_VALUES = 2 * STICK_STEPS + 1;

/** What a player holds down for one tick, in any live game. `y` grows down the screen. */
export interface Input {
  readonly x: number;
  readonly y: number;
  readonly boost: boolean;
}

export const NO_INPUT: Input = { x: 0, y: 0, boost: false };

export const InputSchema = schema({ x: t.int8(), y: t.int8(), boost: t.boolean() }, "Input");

/** The input for a stick that is pushed this far each way, from -1 to 1. */
export function inputFor(x: number, y: number, boost: boolean): Input {
  return { x: toSteps(x * STICK_STEPS), y: toSteps(y * STICK_STEPS), boost };
}

/** How far the stick is pushed, as a vector no longer than 1: a diagonal is no faster. */
export function stickOf({ x, y }: Input): { x: number; y: number } {
  const reach = Math.max(STICK_STEPS, Math.sqrt(x * x + y * y));
  return { x: x / reach, y: y / reach };
}

/** An input as one number, for the log. Whatever was sent, what comes out is legal. */
export function packInput({ x, y, boost }: Input): number {
  const [across, down] = [toSteps(x) + STICK_STEPS, toSteps(y) + STICK_STEPS];
  return across + STICK_VALUES * (down + (boost ? STICK_VALUES : 0));
}

const UNPACKED: readonly Input[] = Array.from(
  { length: 2 * STICK_VALUES * STICK_VALUES },
  (_, at) => ({
    x: (at % STICK_VALUES) - STICK_STEPS,
    y: (Math.floor(at / STICK_VALUES) % STICK_VALUES) - STICK_STEPS,
    boost: at >= STICK_VALUES * STICK_VALUES,
  }),
);

/** Undefined for a number that no input packs to. */
export function unpackInput(packed: number): Input | undefined {
  return UNPACKED[packed];
}

function toSteps(value: number): number {
  return Math.max(-STICK_STEPS, Math.min(STICK_STEPS, Math.round(value))) || 0;
}
