import type { Jobs } from "./jobs.ts";

/** Something that the room does itself, unless it is overtaken within `patienceMs`. */
export interface Wait {
  /** What is waited for, such as a seat. Each has one wait at a time. */
  subject: number | string;
  /** Tells a subject's waits apart, as the number of a seat's decision does. */
  serial: number;
  patienceMs: number;
  /** Run as a job. */
  onTimeUp: () => Promise<void>;
}

interface RunningWait extends Wait {
  endsAt: number;
}

/** Times all that a room waits for, such as bots' pauses, people's turns and votes, on one timer. */
export class WaitClock {
  private readonly tempo: number;
  private readonly jobs: Jobs;
  private waits: RunningWait[] = [];
  private animationEnd = 0;
  private alarmAt = Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(tempo: number, jobs: Jobs) {
    this.tempo = tempo;
    this.jobs = jobs;
  }

  /** Waits that begin now do not run until the screens have shown what has just happened. */
  allowForAnimation(ms: number): void {
    this.animationEnd = Math.max(this.animationEnd, this.now + ms);
  }

  /** Replaces the waits. One that was already running keeps the time that it has used. */
  set(waits: readonly Wait[]): void {
    const { now } = this;
    const fresh = Math.max(now, this.animationEnd);
    this.waits = waits.map((wait) => this.find(wait) ?? begin(wait, fresh));
    const end = Math.min(...this.waits.map(({ endsAt }) => endsAt));
    // Most turns end before their time. An alarm that comes too early costs less than moving it.
    if (end >= this.alarmAt && end < Infinity) return;
    clearTimeout(this.timer);
    this.alarmAt = end;
    if (end < Infinity) this.timer = setTimeout(() => this.ring(), (end - now) / this.tempo);
  }

  stop(): void {
    this.set([]);
  }

  secondsLeft(subject: Wait["subject"]): number {
    const wait = this.waits.find((each) => each.subject === subject);
    return wait ? Math.max(1, Math.round((wait.endsAt - this.now) / 1000)) : 0;
  }

  private ring(): void {
    const { now } = this;
    this.alarmAt = Infinity;
    const [first] = this.waits.toSorted((one, other) => one.endsAt - other.endsAt);
    if (!first || first.endsAt > now) return this.set(this.waits);
    // A job ahead of this one may end the wait.
    void this.jobs.run(() => this.find(first)?.onTimeUp());
  }

  private find({ subject, serial, patienceMs }: Wait): RunningWait | undefined {
    return this.waits.find(
      (wait) =>
        wait.subject === subject && wait.serial === serial && wait.patienceMs === patienceMs,
    );
  }

  private get now(): number {
    return performance.now() * this.tempo;
  }
}

/** @param since when what is waited for comes up on people's screens */
function begin({ subject, serial, patienceMs, onTimeUp }: Wait, since: number): RunningWait {
  return { subject, serial, patienceMs, onTimeUp, endsAt: since + patienceMs };
}
