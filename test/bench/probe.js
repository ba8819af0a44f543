// Loaded into each server that is measured, to tell its parent what it has used.
import { subscribe } from "node:diagnostics_channel";
import { existsSync, readFileSync } from "node:fs";

/** From RFC 6455: the first byte of a whole frame, which a ping is not. */
const BINARY = 0x82;
/** Only Linux has it. */
const IO_COUNTS = "/proc/self/io";

/** @type {Set<import("node:net").Socket>} */
const sockets = new Set();
let closedBytes = 0;
/** @type {number[]} */
let frameTimes = [];

subscribe("net.server.socket", (message) => {
  const { socket } = /** @type {{ socket: import("node:net").Socket }} */ (message);
  sockets.add(socket);
  socket.once("close", () => {
    closedBytes += socket.bytesWritten;
    sockets.delete(socket);
  });
});

/** @param {boolean} collectsGarbage */
function usage(collectsGarbage) {
  if (collectsGarbage) for (let pass = 0; pass < 3; pass++) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed, rss } = process.memoryUsage();
  const bytes = [...sockets].reduce((total, socket) => total + socket.bytesWritten, closedBytes);
  const counts = existsSync(IO_COUNTS) ? readFileSync(IO_COUNTS, "utf8") : "";
  const written = Number(/wchar: (\d+)/.exec(counts)?.[1] ?? bytes);
  const cpuMs = (user + system) / 1000;
  return { cpuMs, heapUsed, rss, bytes, fileBytes: written - bytes, at: performance.now() };
}

/** @param {number} port the client's */
function watch(port) {
  const socket = [...sockets].find(({ remotePort }) => remotePort === port);
  if (!socket) throw new Error(`No client has port ${port}`);
  socket.write = new Proxy(socket.write.bind(socket), {
    apply(write, _, /** @type {Parameters<typeof socket.write>} */ details) {
      if (details[0][0] === BINARY) frameTimes.push(performance.now());
      return write(...details);
    },
  });
  return {};
}

/** The last gap is still open, and is counted on both sides of the question. */
function takeGaps() {
  const times = [...frameTimes, performance.now()];
  frameTimes = frameTimes.slice(-1);
  return times.slice(1).map((time, at) => time - (times[at] ?? time));
}

process.on("message", (/** @type {import("./servers.ts").Question} */ question) => {
  if (question.kind === "usage") process.send?.(usage(question.collectsGarbage));
  if (question.kind === "watch") process.send?.(watch(question.port));
  if (question.kind === "gaps") process.send?.(takeGaps());
});
process.on("disconnect", () => process.exit());
