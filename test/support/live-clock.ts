import assert from "node:assert/strict";
import { LiveClock } from "../../server/rooms/live/live-clock.ts";
import type { LiveView } from "../../shared/kit/contract.ts";
import type { LiveTab } from "./live.ts";
import { until } from "./until.ts";

/** Runs a live match, `pace` times faster, until it is where it should stop. */
export type RunTo<View> = (isThere: (view: View) => boolean, pace?: number) => Promise<void>;

/**
 * Gives the enclosing `describe` a way to stop the clock of the live match that began last, since
 * its cards are gone sooner than a page is checked.
 */
export function useLiveClock() {
  const { prototype } = LiveClock;
  const start = Reflect.get(prototype, "start");
  const started: LiveClock[] = [];
  beforeEach(() => {
    prototype.start = function (advance) {
      started.push(this);
      start.call(this, advance);
    };
  });
  afterEach(() => void (prototype.start = start));

  return function takeTheClock<View extends LiveView>(tab: LiveTab<View>): RunTo<View> {
    const clock = started.pop() ?? assert.fail("No live match has begun");
    assert.ok("tempo" in clock, "The clock has no tempo to take over");
    const state = tab.serverRoom?.state as { view: View; resumeIn: number };
    let tempo = (): number => 0;
    Object.defineProperty(clock, "tempo", { get: () => (state.resumeIn > 0 ? 10 : tempo()) });
    return async (isThere, pace = 100) => {
      tempo = () => (isThere(state.view) ? 0 : pace);
      await until(() => isThere(tab.view) || tab.state.status === "finished", 120_000);
    };
  };
}
