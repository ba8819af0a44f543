import type { Seat } from "../../shared/kit/contract.ts";

/** A decision that the room will make itself if it is left for `patienceMs`. */
export interface Wait {
  seat: Seat;
  decision: number;
  patienceMs: number;
}

interface RunningWait extends Wait {
  endsAt: number;
}

/** Times bots' pauses and people's turns, all on one timer. */
export class TurnClock {
  private readonly tempo: number;
  private readonly onTimeUp: (wait: Wait) => void;
  private waits: RunningWait[] = [];
  private animationEnd = 0;
  private alarmAt = Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(tempo: number, onTimeUp: (wait: Wait) => void) {
    this.tempo = tempo;
    this.onTimeUp = onTimeUp;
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

  /** Whether the wait still stands as it was. A job may have ended it since its timer fired. */
  isRunning(wait: Wait): boolean {
    return this.find(wait) !== undefined;
  }

  secondsLeft(seat: Seat): number {
    const wait = this.waits.find((each) => each.seat === seat);
    return wait ? Math.max(1, Math.round((wait.endsAt - this.now) / 1000)) : 0;
  }

  private ring(): void {
    const { now } = this;
    this.alarmAt = Infinity;
    const [first] = this.waits.toSorted((one, other) => one.endsAt - other.endsAt);
    if (first && first.endsAt <= now) this.onTimeUp(first);
    else this.set(this.waits);
  }

  private find({ seat, decision, patienceMs }: Wait): RunningWait | undefined {
    return this.waits.find(
      (wait) => wait.seat === seat && wait.decision === decision && wait.patienceMs === patienceMs,
    );
  }

  private get now(): number {
    return performance.now() * this.tempo;
  }
}

/** @param since when the decision comes up on people's screens */
function begin({ seat, decision, patienceMs }: Wait, since: number): RunningWait {
  return { seat, decision, patienceMs, endsAt: since + patienceMs };
}
