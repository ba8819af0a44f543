// A thread that ends its process at a limit, whatever the main thread is in the middle of.
// It is JavaScript because tsx does not reach into threads on Node.js 20.
import { writeSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";

const LOOK_EVERY_MS = 10;

/** @type {unknown} */
const limits = workerData;
const { mostMs, mostBytes } = /** @type {{ mostMs: number, mostBytes: number }} */ (limits);
let waitedMs = 0;

/** @param {import("./confine.ts").Stop} stop */
function end(stop) {
  try {
    writeSync(1, `${JSON.stringify({ stop })}\n`);
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}

setInterval(() => {
  const { user, system } = process.cpuUsage();
  const computedMs = (user + system) / 1000;
  if (process.memoryUsage.rss() > mostBytes) end("memory");
  if (computedMs + waitedMs > mostMs) end(waitedMs > computedMs ? "waiting" : "computing");
}, LOOK_EVERY_MS);

parentPort?.on("message", (ms) => (waitedMs = Number(ms)));
parentPort?.postMessage("watching", []);
