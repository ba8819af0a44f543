import type { Presence } from "../../../shared/match/schema.ts";

/** A tab in the background, or a connection that has died, stays open and sends nothing. */
const SILENCE_MS = 2000;
const PATIENCE_MS = 15_000;
/** Someone who drops again sooner goes on with the same wait, or they could hold everybody up for ever. */
const STEADY_MS = 10_000;

/** Tells from one person's inputs whether they are at a live game, and how long to wait for them. */
export class AbsenceTimer {
  private readonly tempo: number;
  private heardAt = -Infinity;
  private awaySince: number | undefined = performance.now();
  /** The latest wait that their return ended. The first, while the match loads, counts for nothing. */
  private lastWait: { ms: number; endedAt: number } | undefined;

  constructor(tempo: number) {
    this.tempo = tempo;
  }

  check(now: number, isConnected: boolean, isSending: boolean): Presence {
    if (isSending) this.heardAt = now;
    if (!isConnected) this.heardAt = -Infinity;
    if (now - this.heardAt < SILENCE_MS) {
      if (this.awaySince !== undefined)
        this.lastWait = { ms: this.lastWait ? now - this.awaySince : 0, endedAt: now };
      this.awaySince = undefined;
      return "here";
    }
    this.awaySince ??= now - this.msWaitedAlready(now);
    return this.secondsLeft(now) > 0 ? "offline" : "stand-in";
  }

  /** To this room, which a restart makes anew. */
  get hasCome(): boolean {
    return this.lastWait !== undefined;
  }

  private msWaitedAlready(now: number): number {
    const { lastWait, tempo } = this;
    return lastWait && (now - lastWait.endedAt) * tempo < STEADY_MS ? lastWait.ms : 0;
  }

  /** Starts the wait afresh, unless it is over: anybody may put their phone down in a pause. */
  excuse(now: number): void {
    if (this.secondsLeft(now) > 0) this.awaySince = now;
  }

  /** Until a bot takes over. 0 when nobody is being waited for. */
  secondsLeft(now: number): number {
    if (this.awaySince === undefined) return 0;
    return Math.max(0, Math.ceil((PATIENCE_MS - (now - this.awaySince) * this.tempo) / 1000));
  }
}
