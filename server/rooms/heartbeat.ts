import type { Client, Room } from "@colyseus/core";
import { HEARTBEAT_MS } from "../../shared/wire/protocol.ts";
import { ClientSocket } from "./client-socket.ts";

/** Sockets take turns, so that thousands of pings do not hold a live game up. */
const SHIFTS = 15;

/** Finds the connections that have died without closing, within two beats. */
export class Heartbeat {
  private readonly shifts = Array.from({ length: SHIFTS }, () => new Set<ClientSocket>());
  private readonly timer = setInterval(() => this.beat(), HEARTBEAT_MS / SHIFTS);

  add(client: Client, clock: Room["clock"]): void {
    const socket = new ClientSocket(client, clock);
    const shift = this.shifts.reduce((one, other) => (other.size < one.size ? other : one));
    shift.add(socket);
    client.ref.once("close", () => shift.delete(socket));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private beat(): void {
    const due = this.shifts.splice(0, 1);
    this.shifts.push(...due);
    for (const socket of due[0] ?? []) socket.beat();
  }
}
