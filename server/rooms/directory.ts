import { matchMaker, type IRoomCache } from "@colyseus/core";
import type { Logger } from "pino";
import { gameById } from "../../shared/games/catalog.ts";
import type { AnyGame } from "../../shared/games/contract.ts";
import type { Admission } from "../../shared/wire/protocol.ts";
import type { Settings } from "../settings.ts";
import { Deleted } from "../store/faults.ts";
import type { Claim, Ownership } from "../store/ownership.ts";
import type { Store } from "../store/store.ts";
import { countLoad } from "./colyseus.ts";
import type { Entry, PartyRoom } from "./party-room.ts";
import type { Visitor } from "./stored-room.ts";

export type RoomKind = "party" | "match";
/** The class of room that runs it. */
export type RoomName = "party" | AnyGame["kind"];

/** Each revival is a new Colyseus room, so it cannot be confused with one that is closing. */
export function roomIdOf({ id, owner }: Claim): string {
  return `${id}-${owner}`;
}

/** How long Colyseus keeps a seat for somebody who does not come. */
const RESERVATION_MS = 15_000;

export class ServerFull extends Error {}

type Doors = "admit" | "claimSeat" | "addScreen";
type Caps = Pick<Settings, "maxRooms" | "maxConnections">;

/** Finds the room of a stored party or match, and revives it if it is not running. */
export class Directory {
  private readonly ownerships: Record<RoomKind, Ownership>;
  private readonly store: Store;
  private readonly logger: Logger;
  private readonly caps: Caps;
  /** Those who have been let in and have not come yet. A burst would pass the cap otherwise. */
  private readonly expected = new Set<string>();
  private reserving = 0;
  private readonly searches = new Map<string, Promise<IRoomCache>>();

  constructor(store: Store, logger: Logger, caps: Caps) {
    this.caps = caps;
    this.ownerships = { party: store.parties.ownership, match: store.matches.ownership };
    this.store = store;
    this.logger = logger;
  }

  async reserve(kind: RoomKind, id: string, visitor: Visitor): Promise<Admission["reservation"]> {
    const { connections } = countLoad();
    checkCap(connections + this.reserving + this.expected.size, this.caps.maxConnections);
    this.reserving++;
    try {
      const room = await this.open(kind, id);
      const { sessionId } = await matchMaker.reserveSeatFor(room, {}, visitor);
      this.expected.add(sessionId);
      setTimeout(() => this.stopExpecting(sessionId), RESERVATION_MS).unref();
      return { name: room.name, sessionId, roomId: room.roomId, processId: room.processId };
    } finally {
      this.reserving--;
    }
  }

  stopExpecting(sessionId: string): void {
    this.expected.delete(sessionId);
  }

  /** Speaks to a party's room for someone who has no connection to it. */
  async knock<Door extends Doors>(
    partyId: string,
    door: Door,
    ...caller: Parameters<PartyRoom[Door]>
  ): Promise<Entry> {
    const { roomId } = await this.open("party", partyId);
    return matchMaker.remoteRoomCall<PartyRoom, Doors>(roomId, door, caller);
  }

  /** How many connections a room has or expects. */
  async headCount(kind: RoomKind, id: string): Promise<number> {
    return (await this.findRunning(await this.claimOf(kind, id)))?.clients ?? 0;
  }

  /** Tells a room that the store has news for it. One that is not running reads it on revival. */
  nudge(kind: RoomKind, id: string): void {
    const deliver = async (): Promise<void> => {
      // A room that is being revived may have read the store just too early.
      await this.searches.get(id);
      const room = await this.findRunning(await this.claimOf(kind, id));
      if (room) await matchMaker.remoteRoomCall(room.roomId, "refresh");
    };
    deliver().catch((error: unknown) => this.noteMissedNudge(error));
  }

  /** For matches that are about to be deleted, after which the store cannot lead to their rooms. */
  async prepareNudges(matchIds: readonly string[]): Promise<() => void> {
    const claims = await Promise.all(matchIds.map((id) => this.ownerships.match.current(id)));
    const rooms = await Promise.all(claims.flatMap((it) => (it ? this.findRunning(it) : [])));
    return () => {
      for (const { roomId } of rooms.filter((room) => room !== undefined)) {
        matchMaker
          .remoteRoomCall(roomId, "refresh")
          .catch((error: unknown) => this.noteMissedNudge(error));
      }
    };
  }

  private noteMissedNudge(error: unknown): void {
    if (!(error instanceof Deleted)) this.logger.warn({ err: error }, "A room missed a nudge");
  }

  private open(kind: RoomKind, id: string): Promise<IRoomCache> {
    const search =
      this.searches.get(id) ?? this.findOrRevive(kind, id).finally(() => this.searches.delete(id));
    this.searches.set(id, search);
    return search;
  }

  private async findOrRevive(kind: RoomKind, id: string): Promise<IRoomCache> {
    const current = await this.claimOf(kind, id);
    const running = await this.findRunning(current);
    if (running) return running;
    checkCap(countLoad().rooms, this.caps.maxRooms);
    const claim = await this.ownerships[kind].takeOver(current);
    if (!claim) return this.findOrRevive(kind, id);
    return matchMaker.createRoom(await this.roomNameOf(kind, id), { claim });
  }

  private async roomNameOf(kind: RoomKind, id: string): Promise<RoomName> {
    if (kind === "party") return kind;
    const match = await this.store.matches.find(id);
    if (!match) throw new Deleted(`The store has no match ${id}`);
    return gameById(match.record.game).kind;
  }

  private async claimOf(kind: RoomKind, id: string): Promise<Claim> {
    const claim = await this.ownerships[kind].current(id);
    if (!claim) throw new Deleted(`The store has no ${kind} ${id}`);
    return claim;
  }

  private async findRunning(claim: Claim): Promise<IRoomCache | undefined> {
    return matchMaker.driver.findOne({ roomId: roomIdOf(claim) });
  }
}

function checkCap(count: number, cap: number): void {
  if (cap > 0 && count >= cap) throw new ServerFull();
}
