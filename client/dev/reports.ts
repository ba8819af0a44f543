import { signal, type Signal } from "@preact/signals";
import type { Orders, Report } from "../../shared/match/dev-report.ts";

export const report: Signal<Report | undefined> = signal();
export const isConnected: Signal<boolean> = signal(true);

const reports = new EventSource("/dev/reports");
reports.addEventListener("error", () => (isConnected.value = false));
reports.addEventListener("message", ({ data }: MessageEvent<string>) => {
  isConnected.value = true;
  report.value = JSON.parse(data) as Report;
});

/** What comes of it arrives as a report. */
export function order<Name extends keyof Orders>(name: Name, body: Orders[Name]): void {
  const headers = { "Content-Type": "application/json" };
  fetch(`/dev/${name}`, { method: "POST", headers, body: JSON.stringify(body) }).catch(
    () => (isConnected.value = false),
  );
}
