import { Tween } from "@tweenjs/tween.js";
import { sum } from "../../../shared/lists.ts";
import type { Clock } from "./clock.ts";
import { playSound, type Sound } from "./sound.ts";

/** One stretch of an animation. */
export interface Beat {
  readonly ms: number;
  readonly sound?: Sound;
  /** `progress` runs evenly from 0, and ends on exactly 1 unless the animation is cut short. */
  draw(progress: number): void;
}

/**
 * One tween spans all the beats. With a tween for each, every beat would start up to a frame
 * late, and a slow phone would fall behind the table.
 */
export function animate(
  clock: Clock,
  beats: readonly Beat[],
  signals: readonly AbortSignal[],
): Promise<void> {
  if (signals.some((signal) => signal.aborted)) return Promise.resolve();
  const ms = sum(beats.map((beat) => beat.ms));
  const seek = makePlayhead(beats);

  return new Promise((resolve) => {
    const tween = new Tween({ elapsed: 0 })
      .to({ elapsed: ms }, ms)
      .onUpdate(({ elapsed }) => seek(elapsed))
      .onComplete(end);
    // A tab in the background gets no frames, and a slow one gets its last frame late.
    const deadline = setTimeout(() => {
      seek(Infinity);
      end();
    }, ms);

    function end(): void {
      clearTimeout(deadline);
      clock.tweens.remove(tween);
      for (const signal of signals) signal.removeEventListener("abort", end);
      resolve();
    }

    for (const signal of signals) signal.addEventListener("abort", end);
    clock.tweens.add(tween.start());
    clock.wake();
  });
}

/** Moves forwards through the beats. Those that it jumps over are completed in silence. */
function makePlayhead(beats: readonly Beat[]): (elapsed: number) => void {
  let index = 0;
  let start = 0;
  let sounded = -1;

  return (elapsed) => {
    let beat = beats[index];
    while (beat && elapsed >= start + beat.ms) {
      beat.draw(1);
      start += beat.ms;
      index += 1;
      beat = beats[index];
    }
    if (!beat) return;
    if (beat.sound && sounded < index) playSound(beat.sound);
    sounded = index;
    beat.draw((elapsed - start) / beat.ms);
  };
}
