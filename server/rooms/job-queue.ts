import { setImmediate as nextTurn } from "node:timers/promises";
import { isRefused } from "../../shared/refusal.ts";
import { SLICE_MS } from "../giving-way.ts";

/** How long, and for how many jobs, a publish is put off while more are waiting. */
const MOST_HELD = { ms: 50, jobs: 200 };

interface Job {
  run: () => Promise<unknown>;
  resolve: (outcome: unknown) => void;
  isSeen: boolean;
}

/**
 * Does jobs one at a time, and gives way to other rooms between them. Jobs that wait together share
 * one publish, and none is answered before that. Neither a job nor `publish` may throw.
 */
export class JobQueue {
  private readonly publish: () => void;
  private waiting: Job[] = [];
  private answers: (() => void)[] = [];
  /** When the first change was made that has not been published. */
  private changedAt: number | undefined;
  private isWorking = false;
  /** Since it last gave way. To tell one turn from the next would cost each job a callback. */
  private workedMs = 0;

  /** @param publish called after jobs that are seen, and were not refused */
  constructor(publish: () => void) {
    this.publish = publish;
  }

  get isBusy(): boolean {
    return this.isWorking;
  }

  add<Outcome>(run: () => Promise<Outcome>, isSeen = true): Promise<Outcome> {
    return new Promise((resolve) => {
      this.waiting.push({ run, resolve: resolve as Job["resolve"], isSeen });
      if (this.isWorking) return;
      this.isWorking = true;
      // Not at once, since the caller may be in the middle of something.
      queueMicrotask(() => void this.work());
    });
  }

  private async work(): Promise<void> {
    while (this.waiting.length > 0) {
      const jobs = this.waiting;
      this.waiting = [];
      for (const job of jobs) {
        if (this.workedMs > SLICE_MS) this.workedMs = await nextTurn(0);
        const start = performance.now();
        await this.do(job);
        const isLast = job === jobs.at(-1) && this.waiting.length === 0;
        if (isLast || !this.mayHold) this.release();
        this.workedMs += performance.now() - start;
      }
    }
    this.isWorking = false;
  }

  private async do({ run, resolve, isSeen }: Job): Promise<void> {
    const outcome = await run();
    if (isSeen && !isRefused(outcome)) this.changedAt ??= performance.now();
    this.answers.push(() => resolve(outcome));
  }

  private get mayHold(): boolean {
    if (this.changedAt === undefined || this.answers.length >= MOST_HELD.jobs) return false;
    return performance.now() - this.changedAt < MOST_HELD.ms;
  }

  private release(): void {
    if (this.changedAt !== undefined) this.publish();
    this.changedAt = undefined;
    for (const answer of this.answers.splice(0)) answer();
  }
}
