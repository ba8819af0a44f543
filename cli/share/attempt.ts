/** One tunnel, from the start of its program until it is given up. */
import { EventEmitter, once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import type { Gate } from "../../server/http/outsiders.ts";
import { check } from "./check.ts";
import { runProgram } from "./program.ts";
import type { MakeTunnel, Trouble, Tunnel } from "./tunnel.ts";

/** Where UDP is blocked, cloudflared tries QUIC for a good while before it turns to HTTP/2. */
const ADDRESS_MS = 120_000;
const CHECK_MS = 15_000;
const RECHECK_MS = 1000;
/** One may be bad luck. */
const MISSES_TO_REPORT = 3;
const TOO_MANY_REQUESTS = 429;

export type Ending = Trouble & { isMissing?: boolean };

export interface Progress {
  onUp(url: string): void;
  onDown(trouble: Trouble): void;
  /** It is up, but takes no more guests. */
  onFull(): void;
}

/** Resolves, or rejects if `stopping` is aborted, once the program has ended. */
export async function attempt(
  makeTunnel: MakeTunnel,
  gate: Gate,
  progress: Progress,
  stopping: AbortSignal,
): Promise<Ending> {
  const listener = createServer({ pauseOnConnect: true, allowHalfOpen: true, noDelay: true });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const signs = new EventEmitter();
  const tunnel = makeTunnel((listener.address() as AddressInfo).port, {
    onAddress: (url, settleMs) => void signs.emit("address", url, settleMs),
    onChange: () => void signs.emit("change"),
  });
  listener.on("connection", (socket) => void letIn(socket, tunnel, gate));
  // Running out of files loses one connection, and no more.
  listener.on("error", () => undefined);

  const program = runProgram(tunnel.call, (line) => tunnel.read(line));
  const ended = program.ended.then(({ isMissing }): Ending => {
    if (!isMissing) return tunnel.explainEnd();
    const message = `Sharing needs ${tunnel.call.program}. ${tunnel.howToInstall}, and start Game Night again.`;
    return { message, isMissing };
  });
  const over = new AbortController();
  const signal = AbortSignal.any([stopping, over.signal]);
  try {
    return await Promise.race([ended, watch(tunnel, signs, gate, progress, signal)]);
  } finally {
    over.abort();
    await program.stop();
    listener.close();
  }
}

async function letIn(socket: Socket, tunnel: Tunnel, gate: Gate): Promise<void> {
  socket.on("error", () => undefined);
  const findAddress = await tunnel.identify();
  if (findAddress && !socket.destroyed) gate.admit(socket, findAddress);
  else socket.destroy();
}

/** Resolves when the tunnel is past hope, though its program lives. */
async function watch(
  tunnel: Tunnel,
  signs: EventEmitter,
  gate: Gate,
  progress: Progress,
  signal: AbortSignal,
): Promise<Trouble> {
  const address = await nextSign<[string, number]>(signs, "address", ADDRESS_MS, signal);
  if (!address) return tunnel.explainEnd();
  const [url, settleMs] = address;
  await pause(settleMs, undefined, { signal });

  let hasChanged = false;
  signs.on("change", () => (hasChanged = true));
  let hasWorked = false;
  let misses = 0;
  let firstMissAt = 0;
  for (;;) {
    hasChanged = false;
    const miss = await check(url, gate);
    signal.throwIfAborted();
    if (!miss || miss.status === TOO_MANY_REQUESTS) {
      hasWorked = true;
      misses = 0;
      if (miss) progress.onFull();
      else progress.onUp(url);
      if (!hasChanged) await nextSign(signs, "change", CHECK_MS, signal);
    } else {
      if (misses++ === 0) firstMissAt = performance.now();
      if (misses >= MISSES_TO_REPORT) {
        const advice = hasWorked ? "The connection may be lost." : tunnel.adviseOn(miss);
        const trouble = { message: `No socket gets through ${url} (${miss.detail}). ${advice}` };
        if (performance.now() - firstMissAt > tunnel.patienceMs) return trouble;
        if (misses === MISSES_TO_REPORT) progress.onDown(trouble);
      }
      await pause(RECHECK_MS, undefined, { signal });
    }
  }
}

/** Nothing, if it does not come in time. */
async function nextSign<Details extends unknown[]>(
  signs: EventEmitter,
  name: string,
  withinMs: number,
  signal: AbortSignal,
): Promise<Details | undefined> {
  const timer = setTimeout(() => signs.emit(name), withinMs);
  const details = await once(signs, name, { signal }).finally(() => clearTimeout(timer));
  return details.length > 0 ? (details as Details) : undefined;
}
