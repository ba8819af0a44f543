import type { Client, Room } from "@colyseus/core";
import { HEARTBEAT_MS } from "../../shared/wire/protocol.ts";
import { Line } from "./line.ts";

/** Lines take turns, so that thousands of pings do not hold a live game up. */
const SHIFTS = 15;

/** Finds the connections that have died without closing, within two beats. */
export class Heartbeat {
  private readonly shifts = Array.from({ length: SHIFTS }, () => new Set<Line>());
  private readonly timer = setInterval(() => this.beat(), HEARTBEAT_MS / SHIFTS);

  add(client: Client, clock: Room["clock"]): void {
    const line = new Line(client, clock);
    const shift = this.shifts.reduce((one, other) => (other.size < one.size ? other : one));
    shift.add(line);
    client.ref.once("close", () => shift.delete(line));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private beat(): void {
    const due = this.shifts.splice(0, 1);
    this.shifts.push(...due);
    for (const line of due[0] ?? []) line.beat();
  }
}
