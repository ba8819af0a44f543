// Loaded into each server that is measured, to tell its parent what it has used.
import { subscribe } from "node:diagnostics_channel";

/** @type {Set<import("node:net").Socket>} */
const sockets = new Set();
let closedBytes = 0;

subscribe("net.server.socket", (message) => {
  const { socket } = /** @type {{ socket: import("node:net").Socket }} */ (message);
  sockets.add(socket);
  socket.once("close", () => {
    closedBytes += socket.bytesWritten;
    sockets.delete(socket);
  });
});

process.on("message", (collects) => {
  if (collects) for (let pass = 0; pass < 3; pass++) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed, rss } = process.memoryUsage();
  const bytes = [...sockets].reduce((total, socket) => total + socket.bytesWritten, closedBytes);
  process.send?.({ cpuMs: (user + system) / 1000, heapUsed, rss, bytes, at: performance.now() });
});
process.on("disconnect", () => process.exit());
