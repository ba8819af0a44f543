import type { Client, Room } from "@colyseus/core";
import { HEARTBEAT_MS } from "../../shared/wire/protocol.ts";
import { ClientSocket } from "./client-socket.ts";

/** Sockets take turns, so that thousands of pings do not hold a live game up. */
const SHIFTS = 15;
const SHIFT_MS = HEARTBEAT_MS / SHIFTS;
/** Making up for more would leave a client too little time to answer. */
const MOST_BEHIND_MS = 1000;

/** Finds the connections that have died without closing, within two beats. */
export class Heartbeat {
  private readonly shifts = Array.from({ length: SHIFTS }, () => new Set<ClientSocket>());
  private dueAt = performance.now();
  private timer = this.wait();

  add(client: Client, clock: Room["clock"]): ClientSocket {
    const socket = new ClientSocket(client, clock);
    const shift = this.shifts.reduce((one, other) => (other.size < one.size ? other : one));
    shift.add(socket);
    client.ref.on("close", () => shift.delete(socket));
    return socket;
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** An interval would add up its delays on a busy server, and pages would doubt their connections. */
  private wait(): NodeJS.Timeout {
    const now = performance.now();
    this.dueAt = Math.max(this.dueAt, now - MOST_BEHIND_MS) + SHIFT_MS;
    return setTimeout(() => this.beat(), Math.max(0, this.dueAt - now));
  }

  private beat(): void {
    this.timer = this.wait();
    const due = this.shifts.splice(0, 1);
    this.shifts.push(...due);
    for (const socket of due[0] ?? []) socket.beat();
  }
}
