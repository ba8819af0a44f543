import type { Admission } from "../../shared/wire/protocol.ts";
import type { Settings } from "../settings.ts";
import { countLoad, isThisProcess } from "./colyseus.ts";

type Caps = Pick<Settings, "maxRooms" | "maxConnections">;
type Reservation = Admission["reservation"];

/** How long Colyseus keeps a seat for somebody who does not come. */
const RESERVATION_MS = 15_000;

export class ServerFull extends Error {}

/** Turns newcomers away when this process is full. A cluster's nodes fill up alike. */
export class Capacity {
  private readonly caps: Caps;
  /** Those who have been let in and have not come yet. A burst would pass the cap otherwise. */
  private readonly expected = new Map<string, NodeJS.Timeout>();
  private reserving = 0;

  constructor(caps: Caps) {
    this.caps = caps;
  }

  checkRooms(): void {
    checkCap(countLoad().rooms, this.caps.maxRooms);
  }

  async expect(reserve: () => Promise<Reservation>): Promise<Reservation> {
    const taken = countLoad().connections + this.reserving + this.expected.size;
    checkCap(taken, this.caps.maxConnections);
    this.reserving++;
    const reservation = await reserve().finally(() => this.reserving--);
    const { sessionId, processId } = reservation;
    if (isThisProcess(processId)) {
      const lapse = setTimeout(() => this.stopExpecting(sessionId), RESERVATION_MS).unref();
      this.expected.set(sessionId, lapse);
    }
    return reservation;
  }

  stopExpecting(sessionId: string): void {
    clearTimeout(this.expected.get(sessionId));
    this.expected.delete(sessionId);
  }
}

function checkCap(count: number, cap: number): void {
  if (cap > 0 && count >= cap) throw new ServerFull();
}
