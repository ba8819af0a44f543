import { setTimeout as pause } from "node:timers/promises";

/** Longer than a request waits for contributions, and a bound for one that waits on a slow reader. */
const PATIENCE_MS = 3000;

/** Work that uses the store and is no room's job, such as a request. A stop waits for it. */
export class Errands {
  private readonly underWay = new Set<Promise<unknown>>();

  add<Value>(work: Promise<Value>): Promise<Value> {
    const errand = work.finally(() => this.underWay.delete(errand));
    this.underWay.add(errand);
    return errand;
  }

  /** Also waits for those that begin meanwhile. */
  async finish(): Promise<void> {
    await Promise.race([this.allDone(), pause(PATIENCE_MS, 0, { ref: false })]);
  }

  private async allDone(): Promise<void> {
    while (this.underWay.size > 0) await Promise.allSettled(this.underWay);
  }
}
