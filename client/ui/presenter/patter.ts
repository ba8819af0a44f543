import type { Cue, Said } from "./cue.ts";
import type { Repertoire } from "./repertoire.ts";

/** The least time since the last line began. Bad luck waits less, and so gets more of the lines. */
const GAP_MS = { occasion: 5500, wince: 14_000, other: 24_000 };
/** After this, a remark would seem to be about something else. */
const STALE_MS = { occasion: 12_000, other: 1000 };

/** Decides when to speak. It is told the time, so a test can run an evening in a moment. */
export class Patter {
  readonly #repertoire: Repertoire;
  #waiting: { cue: Cue; dueAt: number }[] = [];
  #spokeAt = -Infinity;

  constructor(repertoire: Repertoire) {
    this.#repertoire = repertoire;
  }

  hear(cues: readonly Cue[], now: number): void {
    for (const cue of cues) {
      this.#waiting.push({ cue, dueAt: now + (cue.afterSeconds ?? 0) * 1000 });
    }
  }

  /** For when what the waiting cues were about has left the screen. */
  forget(): void {
    this.#waiting = [];
  }

  /** To be asked a few times a second. */
  speak(now: number): Said | undefined {
    this.#waiting = this.#waiting.filter(
      ({ cue, dueAt }) => now - dueAt <= (cue.isOccasion ? STALE_MS.occasion : STALE_MS.other),
    );
    const ready = this.#waiting
      .filter(({ cue, dueAt }) => dueAt <= now && now - this.#spokeAt >= gapBefore(cue))
      .toSorted((one, other) => rankOf(one.cue) - rankOf(other.cue));
    for (const next of ready) {
      this.#waiting = this.#waiting.filter((it) => it !== next);
      const said = this.#repertoire.take(next.cue, now);
      if (!said) continue;
      this.#spokeAt = now;
      return said;
    }
    return undefined;
  }
}

function rankOf(cue: Cue): number {
  return cue.isHeadline ? 0 : gapBefore(cue);
}

function gapBefore({ isOccasion, mood }: Cue): number {
  if (isOccasion) return GAP_MS.occasion;
  return mood === "wince" ? GAP_MS.wince : GAP_MS.other;
}
