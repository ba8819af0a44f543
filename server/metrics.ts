import { monitorEventLoopDelay } from "node:perf_hooks";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { TICK } from "../shared/kit/live/input.ts";

/** Sampling more often would keep an idle server busy. */
const LOOP_SAMPLE_MS = 100;

/** What `/metrics` reports. No label holds anything that a person typed or a party is known by. */
export class Metrics {
  readonly registry = new Registry();
  readonly actions = new Counter({
    ...this.named("actions_total", "Requests to rooms that were granted"),
    labelNames: ["type"],
  });
  readonly refusals = new Counter({
    ...this.named("refusals_total", "Requests to rooms that were refused"),
    labelNames: ["code"],
  });
  readonly tickLateness = new Histogram({
    ...this.named("tick_lateness_seconds", "How late each live room's tick began"),
    buckets: [0.002, 0.005, 0.01, TICK, 2 * TICK, 0.1],
  });
  readonly storeLatency = new Histogram({
    ...this.named("store_latency_seconds", "How long each query took"),
    buckets: [0.0002, 0.001, 0.005, 0.02, 0.1, 1],
  });
  private readonly loop = monitorEventLoopDelay({ resolution: LOOP_SAMPLE_MS });

  constructor(countLoad: () => { rooms: number; connections: number }) {
    this.loop.enable();
    this.gauge("rooms", "Parties and matches that are open", () => countLoad().rooms);
    this.gauge("connections", "Connections to rooms", () => countLoad().connections);
    this.gauge("event_loop_delay_seconds", "The longest since the last scrape", () => {
      const longest = Math.max(0, this.loop.max / 1e6 - LOOP_SAMPLE_MS) / 1000;
      this.loop.reset();
      return longest;
    });
  }

  stop(): void {
    this.loop.disable();
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.named(name, help), collect: () => gauge.set(read()) });
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `game_night_${name}`, help, registers: [this.registry] };
  }
}
