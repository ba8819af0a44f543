import type { Schema } from "@colyseus/schema";
import type { Room } from "@colyseus/sdk";
import { Predict, type Reconciler } from "@colyseus/sdk/predict";
import type { LiveView } from "../../../shared/kit/contract.ts";
import { itemAt } from "../../../shared/lists.ts";
import { distance, type Body } from "../../../shared/kit/live/geometry.ts";
import { TICKS_PER_SECOND, type Input } from "../../../shared/kit/live/input.ts";
import type { Motion } from "../../../shared/kit/live/motion.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import { FrameClock } from "./frame-clock.ts";
import { senderFor, type InputSender } from "./input-sender.ts";

const PATCH_MS = 2000 / TICKS_PER_SECOND;
/** Others are drawn this far back, between two patches that have both come despite jitter. */
const DELAY_MS = 80;
/** How soon a correction to the player's own craft has mostly faded. */
const SMOOTH_MS = 70;
/** A craft that has gone further than this since the last patch was put there, as on a new level. */
const LEAP = 4;

interface Steering {
  /** Which of the crafts. */
  readonly own: number;
  readonly sender: InputSender;
  readonly reconciler: Reconciler<Body, Input>;
}

/** One connection's picture of the crafts: its own predicted, and the others interpolated. */
export class Predictor {
  readonly #predict: Predict;
  readonly #clock = new FrameClock();
  readonly #drawn: readonly (keyof Body)[];
  /** As they are decoded. */
  readonly #crafts: Body[];
  readonly #steering: Steering | undefined;
  #match: MatchView<LiveView>;

  /** @param own the craft that this connection steers, if any */
  constructor(room: Room<unknown, Schema>, motion: Motion, options: unknown, own?: number) {
    this.#match = room.state.toJSON() as MatchView<LiveView>;
    this.#drawn = motion.drawn as (keyof Body)[];
    this.#crafts = Array.from((room.state as unknown as MatchView<LiveView>).view.crafts);
    // The room sends its patches by hand, and so does not say how often.
    room.clock.setPatchInterval?.(PATCH_MS);
    this.#predict = Predict.get(room, { mode: "lerp", delay: DELAY_MS }) as Predict;
    const smoothing = { mode: "lerp", snap: LEAP } as const;
    for (const craft of this.#crafts) {
      this.#predict.attach(craft, Object.fromEntries(this.#drawn.map((it) => [it, smoothing])));
    }
    if (own === undefined) return;

    const sender = senderFor(room);
    const reconciler = this.#predict.reconciler(itemAt(this.#crafts, own), {
      input: sender.handle,
      // Left to find them itself, the library skips those that are quantized.
      fields: Object.keys(itemAt(this.#match.view.crafts, own)) as (keyof Body)[],
      smoothMs: SMOOTH_MS,
      step: (_context, craft, input) => {
        if (isRunning(this.#match)) motion.move(craft, input, this.#match.view, options);
      },
    });
    this.#steering = { own, sender, reconciler };
  }

  /** The player's own craft with nothing smoothed, and how many inputs ahead of the server it is. */
  get prediction(): { craft: Body; ticksAhead: number } | undefined {
    const steering = this.#steering;
    return (
      steering && {
        craft: steering.reconciler.state,
        ticksAhead: steering.sender.handle.pendingCount,
      }
    );
  }

  /** How many ticks after the newest view this screen's moment lies, `ms` after that view came. */
  leadAfter(ms: number): number {
    if (!isRunning(this.#match)) return 0;
    const ticks = (span: number): number => (span * TICKS_PER_SECOND) / 1000;
    return this.prediction?.ticksAhead ?? Math.min(0, ticks(ms - DELAY_MS));
  }

  /** Once a frame, before any craft is read. Sends the input for each tick that is due. */
  advance(now: number, match: MatchView<LiveView>, input: Input | undefined): void {
    const before = this.#match;
    this.#match = match;
    const steering = this.#steering;
    if (steering) {
      const craftIn = ({ view }: typeof match): Body => itemAt(view.crafts, steering.own);
      if (distance(craftIn(before), craftIn(match)) > LEAP) steering.reconciler.reset();
    }
    const ticksDue = this.#predict.tick(this.#clock.read(now));
    if (!steering || !input) return;
    for (let tick = 0; tick < ticksDue; tick++) steering.sender.send(input);
  }

  craftOf(index: number): Body {
    const decoded = itemAt(this.#crafts, index);
    const own = index === this.#steering?.own ? this.#steering.reconciler.state : undefined;
    const craft = { ...(own ?? itemAt(this.#match.view.crafts, index)) };
    for (const field of this.#drawn) craft[field] = this.#predict.value(decoded, field);
    return craft;
  }

  close(): void {
    this.#steering?.reconciler.dispose();
    this.#predict.dispose();
  }
}

export function isRunning({ status, isPaused, resumeIn }: MatchView): boolean {
  return status === "playing" && !isPaused && resumeIn === 0;
}
