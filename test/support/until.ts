import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 15_000;

/** Waits for a condition. One that never comes true is quoted in the failure. */
export async function until(holds: () => unknown, patienceMs = PATIENCE_MS): Promise<void> {
  const failure = new Error(`Never came true: ${holds.toString()}`);
  const deadline = performance.now() + patienceMs;
  while (!(await holds())) {
    if (performance.now() > deadline) throw failure;
    await pause(2);
  }
}
