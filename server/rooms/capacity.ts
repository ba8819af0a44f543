import type { IRoomCache, Room } from "@colyseus/core";
import { MAX_WATCHERS } from "../../shared/limits.ts";
import { refuse, type Refused } from "../../shared/refusal.ts";
import type { Settings } from "../settings.ts";
import { cancelReservation, makeReservation, TurnedAway, type Reservation } from "./colyseus.ts";
import { visitorOf, type Connection, type Visitor } from "./visitor.ts";

type Caps = Pick<Settings, "maxRooms" | "maxConnections">;

/** Beyond this many the oldest is taken back. Whoever means to come does so within moments. */
export const MOST_RESERVATIONS = 10_000;
const NO_MORE_ROOMS = "This node has all the rooms that it may have";

interface Heads {
  all: number;
  /** Those who came by a watch link. A party's own limit covers its members. */
  strangers: number;
}

/**
 * Keeps this node, and each of its rooms, within the caps. A reservation costs its holder nothing,
 * so it holds no place: only sockets count, and the caps are checked again as each one arrives.
 */
export class Capacity {
  private readonly caps: Caps;
  private readonly rooms = new Map<Room, Heads>();
  /** By session id, oldest first. */
  private readonly reservations = new Map<string, { room: Room; lapse: NodeJS.Timeout }>();
  private connections = 0;

  constructor(caps: Caps) {
    this.caps = caps;
  }

  addRoom(room: Room): void {
    if (isAtCap(this.rooms.size, this.caps.maxRooms)) throw new TurnedAway(NO_MORE_ROOMS);
    this.rooms.set(room, { all: 0, strangers: 0 });
  }

  removeRoom(room: Room): void {
    this.rooms.delete(room);
  }

  async reserve(room: Room, visitor: Visitor): Promise<Reservation | Refused> {
    const refused = this.check(this.headsIn(room), visitor);
    if (refused) return refused;
    const reservation = await makeReservation(room, visitor);
    const { sessionId } = reservation;
    const lapse = setTimeout(() => this.forget(sessionId), room.seatReservationTimeout * 1000);
    this.reservations.set(sessionId, { room, lapse: lapse.unref() });
    for (const [oldestId, oldest] of this.reservations) {
      if (this.reservations.size <= MOST_RESERVATIONS) break;
      cancelReservation(oldest.room, oldestId);
      this.forget(oldestId);
    }
    return reservation;
  }

  /** Counts a socket until it closes. One that is turned away learns why when it asks again. */
  admit(room: Room, client: Connection): void {
    this.forget(client.sessionId);
    const heads = this.headsIn(room);
    const visitor = visitorOf(client);
    const refused = this.check(heads, visitor);
    if (refused) throw new TurnedAway(refused.refusal.code);
    const count = (change: number): void => {
      const wasAttended = heads.all > 0;
      this.connections += change;
      heads.all += change;
      if (isStranger(visitor)) heads.strangers += change;
      if (!wasAttended || heads.all === 0) void room.setMetadata({ isAttended: !wasAttended });
    };
    count(1);
    client.ref.on("close", () => count(-1));
  }

  private check({ strangers }: Heads, visitor: Visitor): Refused | undefined {
    if (isStranger(visitor) && strangers >= MAX_WATCHERS)
      return refuse({ code: "too-many-watchers", limit: MAX_WATCHERS });
    if (isAtCap(this.connections, this.caps.maxConnections)) return refuse({ code: "server-full" });
    return undefined;
  }

  private headsIn(room: Room): Heads {
    const heads = this.rooms.get(room);
    if (!heads) throw new TurnedAway("The room has closed");
    return heads;
  }

  private forget(sessionId: string): void {
    clearTimeout(this.reservations.get(sessionId)?.lapse);
    this.reservations.delete(sessionId);
  }
}

/** Whether anybody is connected to a room, on whichever node. */
export function isAttended({ metadata }: IRoomCache): boolean {
  return (metadata as { isAttended: boolean } | undefined)?.isAttended === true;
}

/** Whether a room was not created because the node that was picked for it is full. */
export function isNodeFull(error: unknown): boolean {
  return error instanceof Error && error.message === NO_MORE_ROOMS;
}

function isStranger({ tokenHash }: Visitor): boolean {
  return tokenHash === undefined;
}

function isAtCap(count: number, cap: number): boolean {
  return cap > 0 && count >= cap;
}
