import assert from "node:assert/strict";
import type { Jobs } from "../../server/rooms/jobs.ts";
import { WaitClock, type Wait } from "../../server/rooms/wait-clock.ts";

const { prototype } = WaitClock;
const set = Reflect.get(prototype, "set");
const secondsLeft = Reflect.get(prototype, "secondsLeft");
let held: { wait: Wait; jobs: Jobs } | undefined;

/** Of every phase in this process, since a beat of a show is gone sooner than a page is checked. */
export function stopPhaseClocks(): void {
  prototype.set = function (waits) {
    const wait = waits.find(({ subject }) => subject === "phase");
    if (wait) held = { wait, jobs: Reflect.get(this, "jobs") as Jobs };
    const others = waits.filter((it) => it !== wait);
    set.call(this, others);
  };
  prototype.secondsLeft = function (subject) {
    if (subject !== "phase") return secondsLeft.call(this, subject);
    return Math.round((held?.wait.patienceMs ?? 0) / 1000);
  };
}

/** Has the time run out in the match that moved last. */
export async function timeUp(): Promise<void> {
  const { wait, jobs } = held ?? assert.fail("No phase has begun");
  await jobs.run(wait.onTimeUp);
}

/** Stops the phases' clocks in the enclosing `describe`. */
export function usePhaseClock(): typeof timeUp {
  beforeEach(stopPhaseClocks);
  afterEach(() => Object.assign(prototype, { set, secondsLeft }));
  return timeUp;
}
