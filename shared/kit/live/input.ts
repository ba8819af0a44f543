import type { Point } from "./geometry.ts";

export const TICKS_PER_SECOND = 60;
/** The length of a tick, in seconds. */
export const TICK = 1 / TICKS_PER_SECOND;

/** A stick has this many steps each way. A finer one would only fill the log with jitter. */
const STICK_STEPS = 8;
const STICK_VALUES = 2 * STICK_STEPS + 1;

/** A tap lies no further than this from the origin either way, and is kept to a tenth. */
export const TAP_REACH = 100;
const TAP_STEPS = 10;
const TAP_VALUES = 2 * TAP_REACH * TAP_STEPS + 1;
/** In the log, taps are numbered on from the stick's inputs. */
const FIRST_TAP = 2 * STICK_VALUES * STICK_VALUES;

/** What a player holds down for one tick, in any live game. `y` grows down the screen. */
export interface Input {
  readonly x: number;
  readonly y: number;
  readonly boost: boolean;
  /** From a seat that steers nothing: the point that it taps on this tick, in the crafts' units. */
  readonly tap?: Point;
}

export const NO_INPUT: Input = { x: 0, y: 0, boost: false };

/** The input for a stick that is pushed this far each way, from -1 to 1. */
export function inputFor(x: number, y: number, boost: boolean): Input {
  return { x: toSteps(x * STICK_STEPS), y: toSteps(y * STICK_STEPS), boost };
}

/** The input that taps a point, or the nearest to it that the log can hold. */
export function tapAt({ x, y }: Point): Input {
  return { ...NO_INPUT, tap: { x: toTapSteps(x) / TAP_STEPS, y: toTapSteps(y) / TAP_STEPS } };
}

/** How far the stick is pushed, as a vector no longer than 1: a diagonal is no faster. */
export function stickOf({ x, y }: Input): { x: number; y: number } {
  const reach = Math.max(STICK_STEPS, Math.sqrt(x * x + y * y));
  return { x: x / reach, y: y / reach };
}

/** An input as one number, for the log. Whatever was sent, what comes out is legal. */
export function packInput({ x, y, boost, tap }: Input): number {
  if (tap) return packTap(tap);
  const [across, down] = [toSteps(x) + STICK_STEPS, toSteps(y) + STICK_STEPS];
  return across + STICK_VALUES * (down + (boost ? STICK_VALUES : 0));
}

const UNPACKED: readonly Input[] = Array.from({ length: FIRST_TAP }, (_, at) => ({
  x: (at % STICK_VALUES) - STICK_STEPS,
  y: (Math.floor(at / STICK_VALUES) % STICK_VALUES) - STICK_STEPS,
  boost: at >= STICK_VALUES * STICK_VALUES,
}));

/** Undefined for a number that no input packs to. */
export function unpackInput(packed: number): Input | undefined {
  return packed < FIRST_TAP ? UNPACKED[packed] : unpackTap(packed - FIRST_TAP);
}

function packTap({ x, y }: Point): number {
  const middle = TAP_REACH * TAP_STEPS;
  return FIRST_TAP + toTapSteps(x) + middle + TAP_VALUES * (toTapSteps(y) + middle);
}

function unpackTap(number: number): Input | undefined {
  if (!Number.isInteger(number) || number >= TAP_VALUES * TAP_VALUES) return undefined;
  const [across, down] = [number % TAP_VALUES, Math.floor(number / TAP_VALUES)];
  return tapAt({ x: across / TAP_STEPS - TAP_REACH, y: down / TAP_STEPS - TAP_REACH });
}

function toTapSteps(value: number): number {
  return Math.round(Math.max(-TAP_REACH, Math.min(TAP_REACH, value)) * TAP_STEPS) || 0;
}

function toSteps(value: number): number {
  return Math.max(-STICK_STEPS, Math.min(STICK_STEPS, Math.round(value))) || 0;
}
