import { matchMaker, type IRoomCache, type Room } from "@colyseus/core";
import type { AnyGame, Catalog } from "../../shared/kit/contract.ts";
import { inMode } from "../../shared/match/modes.ts";
import { modeOf } from "../../shared/match/record.ts";
import type { Caller, Entry } from "../../shared/party/door.ts";
import type { Refused } from "../../shared/refusal.ts";
import { checkInTouch, type Nodes } from "../cluster/nodes.ts";
import type { Settings } from "../settings.ts";
import { Deleted, isStale, StaleLease, StoreFailure } from "../store/faults.ts";
import type { Lease, Ownership } from "../store/ownership.ts";
import type { Store } from "../store/store.ts";
import { Capacity, isAttended } from "./capacity.ts";
import { isNodeLeaving, type Reservation } from "./colyseus.ts";
import type { Visitor } from "./visitor.ts";

export type RoomKind = "party" | "match";
/** What Colyseus and the clients know a room by. */
export type RoomName = "party" | AnyGame["kind"];

/** What the directory asks of a room. The first two may come from another node. */
export interface ListedRoom extends Room {
  reserve(visitor: Visitor): Promise<Reservation | Refused>;
  knock(caller: Caller): Promise<Entry>;
  /** Takes in what others have written to the store. */
  refresh(): Promise<void>;
  /** Does the jobs that are waiting, stores everything, and takes no more. */
  retire(): Promise<void>;
}

const MOST_TRIES = 3;

/** Finds the room of a stored party or match, on whichever node, and revives it if it is not running. */
export class Directory {
  readonly capacity: Capacity;
  private readonly ownerships: Record<RoomKind, Ownership>;
  private readonly catalog: Catalog;
  private readonly store: Store;
  private readonly nodes: Nodes;
  private readonly searches = new Map<string, Promise<IRoomCache>>();
  private readonly localRooms = new Map<ListedRoom, { kind: RoomKind; lease: Lease }>();

  constructor(catalog: Catalog, store: Store, nodes: Nodes, settings: Settings) {
    this.capacity = new Capacity(settings);
    this.ownerships = { party: store.parties.ownership, match: store.matches.ownership };
    this.catalog = catalog;
    this.store = store;
    this.nodes = nodes;
  }

  reserve(kind: RoomKind, id: string, visitor: Visitor): Promise<Reservation | Refused> {
    return this.call(kind, id, ({ roomId }) =>
      matchMaker.remoteRoomCall<ListedRoom, "reserve">(roomId, "reserve", [visitor]),
    );
  }

  /** Speaks to a party's room for someone who has no connection to it. */
  knock(partyId: string, caller: Caller): Promise<Entry> {
    return this.call("party", partyId, ({ roomId }) =>
      matchMaker.remoteRoomCall<ListedRoom, "knock">(roomId, "knock", [caller]),
    );
  }

  /** Has a party's room take in what the store has, even if nobody is there. */
  wake(partyId: string): Promise<void> {
    return this.call("party", partyId, ({ roomId }) =>
      matchMaker.remoteRoomCall<ListedRoom, "refresh">(roomId, "refresh", []),
    );
  }

  /** Whether anybody is connected to its room. */
  async isAttended(kind: RoomKind, id: string): Promise<boolean> {
    const lease = await this.ownerships[kind].current(id);
    const room = lease && (await this.findRunning(lease));
    return room !== undefined && isAttended(room);
  }

  /**
   * Tells the rooms that follow a topic, as each does its own id, that the store has news. One that
   * is not running reads it on revival.
   */
  announceNews(topic: string): void {
    void matchMaker.presence.publish(newsOf(topic), true);
  }

  /**
   * Makes a new room the one writer, unless another has become that since `seen` was read. From
   * here on it follows the news, so it misses nothing that is stored while it loads.
   */
  async install(room: ListedRoom, kind: RoomKind, seen: Lease): Promise<Lease> {
    this.capacity.addRoom(room);
    const lease = await this.ownerships[kind].takeOver(seen);
    if (!lease) throw new StaleLease(seen);
    room.roomId = roomIdOf(lease);
    // The room before, if it is still running somewhere, steps down at this.
    this.announceNews(lease.id);
    await this.followNews(room, lease.id);
    this.localRooms.set(room, { kind, lease });
    return lease;
  }

  /** Has a room refresh itself at each `announceNews(topic)`, for as long as it runs. */
  async followNews(room: ListedRoom, topic: string): Promise<void> {
    await room.presence.subscribe(newsOf(topic), () => void room.refresh());
  }

  forget(room: ListedRoom): void {
    this.capacity.removeRoom(room);
    this.localRooms.delete(room);
  }

  async checkLease(kind: RoomKind, lease: Lease): Promise<void> {
    if ((await this.leaseOf(kind, lease.id)).owner !== lease.owner) throw new StaleLease(lease);
  }

  /** Those that are open on this node. */
  get localParties(): Lease[] {
    return [...this.localRooms.values()].flatMap(({ kind, lease }) =>
      kind === "party" ? lease : [],
    );
  }

  /** For when this node may have missed news. */
  refreshLocalRooms(): void {
    for (const room of this.localRooms.keys()) void room.refresh();
  }

  /** Has each store all that it has, before any other node can take it over. */
  async retireLocalRooms(): Promise<void> {
    await Promise.all([...this.localRooms.keys()].map((room) => room.retire()));
  }

  /** A room that does not answer is closing, or its node is dead. It is struck off, and revived. */
  private async call<Reply>(
    kind: RoomKind,
    id: string,
    ask: (room: IRoomCache) => Promise<Reply>,
  ): Promise<Reply> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const room = await this.open(kind, id);
      try {
        return await ask(room);
      } catch {
        // The error is not passed on, since it spells out what was asked: an age, for one.
        await matchMaker.driver.remove(room.roomId);
      }
    }
    throw new StoreFailure(`no room answers for ${kind} ${id}`);
  }

  private open(kind: RoomKind, id: string): Promise<IRoomCache> {
    const search =
      this.searches.get(id) ?? this.findOrRevive(kind, id).finally(() => this.searches.delete(id));
    this.searches.set(id, search);
    return search;
  }

  private async findOrRevive(kind: RoomKind, id: string): Promise<IRoomCache> {
    const running = await this.findRunning(await this.leaseOf(kind, id));
    // Another node may have taken it over a moment ago, and not listed its room yet.
    return running ?? this.nodes.takeTurn(id, () => this.revive(kind, id));
  }

  private async revive(kind: RoomKind, id: string, tries = 1): Promise<IRoomCache> {
    const seen = await this.leaseOf(kind, id);
    const running = await this.findRunning(seen);
    if (running) return running;
    try {
      return await matchMaker.createRoom(await this.roomNameOf(kind, id), { seen });
    } catch (error) {
      if (!isStale(error) && !isNodeLeaving(error)) throw error;
      if (tries === MOST_TRIES) throw new StoreFailure(`no node takes up ${kind} ${id}`, error);
      return this.revive(kind, id, tries + 1);
    }
  }

  private async roomNameOf(kind: RoomKind, id: string): Promise<RoomName> {
    if (kind === "party") return kind;
    const match = await this.store.matches.find(id);
    if (!match) throw new Deleted(`The store has no match ${id}`);
    const game = inMode(this.catalog.get(match.record.game), modeOf(match.record));
    if (!game) throw new Error(`This node lacks the rules of match ${id}`);
    return game.kind;
  }

  private async leaseOf(kind: RoomKind, id: string): Promise<Lease> {
    const lease = await this.ownerships[kind].current(id);
    if (!lease) throw new Deleted(`The store has no ${kind} ${id}`);
    return lease;
  }

  private async findRunning(lease: Lease): Promise<IRoomCache | undefined> {
    checkInTouch(this.nodes);
    const roomId = roomIdOf(lease);
    return (await matchMaker.driver.findByIds([roomId])).get(roomId);
  }
}

/** Each revival is a new Colyseus room, so it cannot be confused with one that is closing. */
function roomIdOf({ id, owner }: Lease): string {
  return `${id}-${owner}`;
}

function newsOf(topic: string): string {
  return `news:${topic}`;
}
