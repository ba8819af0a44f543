import type { Seat } from "../../shared/games/contract.ts";

/** A decision that the room will make itself if it is left for `patienceMs`. */
export interface Wait {
  seat: Seat;
  decision: number;
  patienceMs: number;
}

interface RunningWait extends Wait {
  /** When the decision came up on people's screens. */
  since: number;
}

/** Times bots' pauses and people's turns, all on one timer. */
export class TurnClock {
  private readonly tempo: number;
  private readonly onTimeUp: (wait: Wait) => void;
  private waits: RunningWait[] = [];
  private animationEnd = 0;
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
    const fresh = Math.max(this.now, this.animationEnd);
    this.waits = waits.map((wait) => ({ ...wait, since: this.find(wait)?.since ?? fresh }));

    clearTimeout(this.timer);
    const [first] = this.waits.toSorted((one, other) => endOf(one) - endOf(other));
    if (!first) return;
    this.timer = setTimeout(() => this.onTimeUp(first), (endOf(first) - this.now) / this.tempo);
  }

  /** Whether the wait still stands as it was. A job may have ended it since its timer fired. */
  isRunning(wait: Wait): boolean {
    return this.find(wait) !== undefined;
  }

  secondsLeft(seat: Seat): number {
    const wait = this.waits.find((each) => each.seat === seat);
    return wait ? Math.max(1, Math.round((endOf(wait) - this.now) / 1000)) : 0;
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

function endOf({ since, patienceMs }: RunningWait): number {
  return since + patienceMs;
}
