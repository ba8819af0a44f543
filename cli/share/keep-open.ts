import { setTimeout as pause } from "node:timers/promises";
import type { Gate } from "../../server/http/outsiders.ts";
import { attempt, type Ending, type Progress } from "./attempt.ts";
import type { MakeTunnel } from "./tunnel.ts";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
const WAIT_AFTER_REFUSAL_MS = 5 * 60_000;
/** A tunnel that worked for this long was no part of a run of failures. */
const STEADY_MS = 60_000;

export interface Reports extends Progress {
  onMissing(message: string): void;
}

export function waitAfter(failures: number, { isRefusal }: Ending): number {
  if (isRefusal) return WAIT_AFTER_REFUSAL_MS;
  return Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
}

/**
 * Starts one tunnel after another.
 * @returns a function that ends the present one, and starts no more
 */
export function keepOpen(
  makeTunnel: MakeTunnel,
  gate: Gate,
  reports: Reports,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function run(): Promise<void> {
    let failures = 0;
    while (!signal.aborted) {
      let upSince: number | undefined;
      const onUp = (url: string): void => {
        upSince ??= performance.now();
        if (performance.now() - upSince > STEADY_MS) failures = 0;
        reports.onUp(url);
      };
      const ending = await attempt(makeTunnel, gate, { ...reports, onUp }, signal).catch(
        (error: Error): Ending => ({ message: `The tunnel did not start (${error.message}).` }),
      );
      if (signal.aborted) return;
      if (ending.isMissing) return reports.onMissing(ending.message);
      reports.onDown(ending);
      await pause(waitAfter(++failures, ending), undefined, { signal }).catch(() => undefined);
    }
  }

  const running = run();
  return () => {
    stopping.abort();
    return running;
  };
}
