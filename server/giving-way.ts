/** All rooms share one thread, and a live match's timer runs only between turns of the event loop. */

/** How long other work may go on before it lets timers and sockets have their turn. */
export const SLICE_MS = 4;

/** Some work's share of the event loop's present turn. It begins when it is first asked about. */
class Slice {
  private endsAt: number | undefined;

  get isUsedUp(): boolean {
    if (this.endsAt !== undefined) return performance.now() > this.endsAt;
    this.endsAt = performance.now() + SLICE_MS;
    setImmediate(() => (this.endsAt = undefined));
    return false;
  }
}

const shared = new Slice();
const waiting: (() => void)[] = [];

/** Waits in line with all other work that can wait. Together it gets one slice of each turn. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    setImmediate(letNextGo);
  });
}

function letNextGo(): void {
  if (shared.isUsedUp) setImmediate(letNextGo);
  else waiting.shift()?.();
}
