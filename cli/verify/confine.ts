/**
 * Runs a job in a process of its own, with limits on its time and memory. A worker would not do:
 * its heap limit leaves out typed arrays, and inside one built-in call such as `JSON.parse` it can
 * neither be stopped nor run out of memory without taking the whole process along.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { MOST_RESIDENT_BYTES } from "./limits.ts";

/** Told of no limit, V8 lets garbage pile up, and the watchdog would count it. */
const HEAP_FLAGS = ["--max-old-space-size=128", "--max-semi-space-size=4"];
const REPORT_EVERY_MS = 50;

export type Stop = "computing" | "waiting" | "memory" | "crash";
export type Outcome<Answer> = { answer: Answer } | { stop: Stop };

/** `script` calls `confine`. `input` is an open file, which becomes its standard input. */
export async function runConfined<Answer>(
  script: URL,
  args: string[],
  input?: number,
): Promise<Outcome<Answer>> {
  const flags = [...process.execArgv, ...HEAP_FLAGS];
  const child = spawn(process.execPath, [...flags, fileURLToPath(script), ...args], {
    stdio: [input ?? "ignore", "pipe", "pipe"],
  });
  const [said, complaint] = await Promise.all([
    ...[child.stdout, child.stderr].map(async (stream) => (stream ? text(stream) : "")),
    once(child, "close").then(() => ""),
  ]);
  const line = /^(.+)\n/.exec(said ?? "")?.[1];
  if (line) return JSON.parse(line) as Outcome<Answer>;
  return { stop: /out of memory|invalid size/i.test(complaint ?? "") ? "memory" : "crash" };
}

/** Answers for this process, and ends it. Time spent queueing for a busy processor is not counted. */
export async function confine(seconds: number, job: () => Promise<unknown>): Promise<void> {
  const watchdog = new Worker(new URL("./watchdog.js", import.meta.url), {
    execArgv: [],
    workerData: { mostMs: seconds * 1000, mostBytes: MOST_RESIDENT_BYTES },
  });
  await once(watchdog, "message");
  const start = performance.eventLoopUtilization();
  const report = (): void => watchdog.postMessage(performance.eventLoopUtilization(start).idle, []);
  setInterval(report, REPORT_EVERY_MS);

  writeSync(1, `${JSON.stringify({ answer: await job() })}\n`);
  // An orderly exit would wait for a read that may never return.
  process.kill(process.pid, "SIGKILL");
}
