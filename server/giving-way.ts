/** All rooms share one thread, and a live match's timer runs only between turns of the event loop. */

/** How long other work may go on before it lets timers and sockets have their turn. */
export const SLICE_MS = 4;

/** Of the slice in the event loop's present turn, which begins when it is first asked about. */
let sliceEndsAt: number | undefined;
const waiting: (() => void)[] = [];

/** Waits in line with all other work that can wait. Together it gets one slice of each turn. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    setImmediate(letNextGo);
  });
}

/** Runs a generator to its end, and gives way between slices of its steps. */
export async function inSlices<Value>(steps: Iterator<void, Value>): Promise<Value> {
  for (;;) {
    await giveWay();
    const end = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
  }
}

function letNextGo(): void {
  if (isSliceUsedUp()) setImmediate(letNextGo);
  else waiting.shift()?.();
}

function isSliceUsedUp(): boolean {
  if (sliceEndsAt !== undefined) return performance.now() > sliceEndsAt;
  sliceEndsAt = performance.now() + SLICE_MS;
  setImmediate(() => (sliceEndsAt = undefined));
  return false;
}
