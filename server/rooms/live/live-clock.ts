import type { Jobs } from "../jobs.ts";
import type { LiveLink } from "../stored-room.ts";
import type { Ticker } from "./ticker.ts";

const BEATS_PER_PATCH = { playing: 2, paused: 12 };
/** How many beats a room makes up for, after it has had to wait for the store. */
const MOST_BEATS_OWED = 6;

/** Tells a live room when to step, and when to send a patch. */
export class LiveClock {
  private readonly ticker: Ticker;
  private readonly tempo: number;
  private readonly jobs: Jobs;
  private readonly link: LiveLink;
  private stopListening: (() => void) | undefined;
  private beatsOwed = 0;
  private beatsSincePatch = 0;

  constructor(ticker: Ticker, tempo: number, jobs: Jobs, link: LiveLink) {
    this.ticker = ticker;
    this.tempo = tempo;
    this.jobs = jobs;
    this.link = link;
  }

  /** No step is taken during a job, so the patch that ends one never shows what is not yet stored. */
  start(advance: (steps: number) => void): void {
    const payBeats = (): void => {
      const beats = this.beatsOwed;
      this.beatsOwed = 0;
      this.beatsSincePatch += beats;
      advance(beats * this.tempo);
    };
    this.stopListening = this.ticker.listen((ticks) => {
      this.beatsOwed = Math.min(MOST_BEATS_OWED, this.beatsOwed + ticks);
      this.jobs.runIfIdle(payBeats);
    });
  }

  stop(): void {
    this.stopListening?.();
  }

  isPatchDue(isPaused: boolean): boolean {
    return this.beatsSincePatch >= BEATS_PER_PATCH[isPaused ? "paused" : "playing"];
  }

  /** Call it just before a patch is sent. */
  notePatch(): void {
    this.beatsSincePatch = 0;
    this.link.stampTime();
  }
}
