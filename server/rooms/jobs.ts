import { GameFault } from "../../shared/match/game-fault.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import type { Services } from "./services.ts";
import { Deleted, isStale, isStoreDamage, isStoreFailure } from "../store/faults.ts";
import { JobQueue } from "./job-queue.ts";

const STORE_RETRY_MS = 1000;
/** With a write that times out after it, this is still less than a client waits for an answer. */
const LONGEST_WAIT_MS = 4000;

const SEEN = { isSeen: true };

type Job<Value> = () => Value | Promise<Value>;

/** What is done to a room around its jobs. */
interface Upkeep {
  /** After each job that was not refused. */
  settle(): void;
  /** After one such job or several. */
  publish(): void;
  /** When the store works again, since a write that seemed to fail may have gone through. */
  reread(): Promise<void>;
  /** Before it is closed over a fault in its game, which a new room would only meet again. */
  giveUp(fault: GameFault): Promise<void>;
  /** When the room cannot go on. */
  close(): void;
}

/**
 * Everything that changes a room is one of its jobs. A job that the store fails must leave the room
 * as it was, and the room waits for the store. One that throws anything else may have left it half
 * changed, so the room stops. If it was the game that threw, the match ends too.
 */
export class Jobs {
  private readonly services: Services;
  private readonly roomName: string;
  private readonly upkeep: Upkeep;
  private readonly queue = new JobQueue(() => this.guard(() => this.upkeep.publish()));
  /** Runs while the store is failing. */
  private retry: NodeJS.Timeout | undefined;
  private hasStopped = false;

  constructor(services: Services, roomName: string, upkeep: Upkeep) {
    this.services = services;
    this.roomName = roomName;
    this.upkeep = upkeep;
  }

  get isStoreFailing(): boolean {
    return this.retry !== undefined;
  }

  /** Holds every job until the room has opened, and refuses them all if it does not. */
  beginAfter(opening: Promise<void>): void {
    void this.queue.add(() => opening.catch(() => (this.hasStopped = true)));
  }

  /** A job that is not seen changes nothing that the room shows, so it is neither settled nor published. */
  run<Value>(job: Job<Value>, { isSeen } = SEEN): Promise<Value | Refused> {
    return this.queue.add(async () => {
      try {
        if (this.hasStopped) return refuse({ code: "not-saved" });
        const outcome = await job();
        if (isSeen && !isRefused(outcome) && !this.hasStopped) this.upkeep.settle();
        return outcome;
      } catch (error) {
        if (isStoreFailure(error)) this.awaitStore(error);
        else this.stop(error);
        return refusalOver(error);
      }
    }, isSeen);
  }

  /** A job that somebody waits for. It is refused rather than done after they have given up. */
  runRequest<Value>(job: Job<Value>, how = SEEN): Promise<Value | Refused> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    return this.run<Value | Refused>(
      () => (performance.now() > deadline ? refuse({ code: "not-saved" }) : job()),
      how,
    );
  }

  /** For work that cannot wait its turn. It is skipped while there are jobs, and fails as one does. */
  runIfIdle(work: () => void): void {
    if (!this.queue.isBusy) this.guard(work);
  }

  /** For an answer that changes nothing, and so need not wait its turn. It fails as a job does. */
  runAtOnce<Value>(answer: () => Value): Value | Refused {
    try {
      return answer();
    } catch (error) {
      this.stop(error);
      return refusalOver(error);
    }
  }

  /** Has the room settled and published, for a change that came about outside any job. */
  showChange(): void {
    void this.run(() => undefined);
  }

  /** Does the jobs that are waiting, then this one, and takes no more. */
  async endWith(last: Job<void>): Promise<void> {
    await this.run(async () => {
      try {
        await last();
      } finally {
        this.hasStopped = true;
      }
    });
  }

  stopRetrying(): void {
    clearInterval(this.retry);
    this.retry = undefined;
  }

  private guard(work: () => void): void {
    try {
      if (!this.hasStopped) work();
    } catch (error) {
      this.stop(error);
    }
  }

  private awaitStore(error: unknown): void {
    if (this.retry || this.hasStopped) return;
    const { store, logger, tempo } = this.services;
    logger.error({ err: error, room: this.roomName }, "The store is failing");
    const recover = async (): Promise<void> => {
      await store.check();
      await this.upkeep.reread();
      this.stopRetrying();
    };
    // A try can take longer than the interval, and must not pile up in front of requests.
    let trying: Promise<unknown> | undefined;
    this.retry = setInterval(() => {
      trying ??= this.run(recover).finally(() => (trying = undefined));
    }, STORE_RETRY_MS / tempo);
    this.showChange();
  }

  private stop(error: unknown): void {
    this.hasStopped = true;
    if (error instanceof GameFault) {
      this.upkeep.giveUp(error).then(
        () => this.closeSoon(),
        (failure: unknown) => this.stop(failure),
      );
      return;
    }
    const level = isStale(error) || error instanceof Deleted ? "info" : "error";
    this.services.logger[level]({ err: error, room: this.roomName }, "A room stopped");
    this.closeSoon();
  }

  /** A moment later, so that the refusal goes out first. */
  private closeSoon(): void {
    setImmediate(() => this.upkeep.close());
  }
}

function refusalOver(error: unknown): Refused {
  if (error instanceof GameFault) return refuse({ code: "game-fault" });
  return refuse({ code: isStoreDamage(error) ? "damaged-store" : "not-saved" });
}
