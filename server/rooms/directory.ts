import { matchMaker, type IRoomCache } from "@colyseus/core";
import type { AnyGame, Catalog } from "../../shared/kit/contract.ts";
import type { Caller, Entry } from "../../shared/party/door.ts";
import type { Refused } from "../../shared/refusal.ts";
import { checkInTouch, type Nodes } from "../cluster/nodes.ts";
import type { Settings } from "../settings.ts";
import { Deleted, isStale, StaleClaim, StoreFailure } from "../store/faults.ts";
import type { Claim, Ownership } from "../store/ownership.ts";
import type { Store } from "../store/store.ts";
import { Capacity, isAttended } from "./capacity.ts";
import { isNodeLeaving, type Reservation } from "./colyseus.ts";
import type { PartyRoom } from "./party-room.ts";
import type { StoredRoom } from "./stored-room.ts";
import type { Visitor } from "./visitor.ts";

export type RoomKind = "party" | "match";
/** The class of room that runs it. */
export type RoomName = "party" | AnyGame["kind"];

const MOST_TRIES = 3;

/** Finds the room of a stored party or match, on whichever node, and revives it if it is not running. */
export class Directory {
  readonly capacity: Capacity;
  private readonly ownerships: Record<RoomKind, Ownership>;
  private readonly catalog: Catalog;
  private readonly store: Store;
  private readonly nodes: Nodes;
  private readonly searches = new Map<string, Promise<IRoomCache>>();
  private readonly localRooms = new Map<StoredRoom, { kind: RoomKind; claim: Claim }>();

  constructor(catalog: Catalog, store: Store, nodes: Nodes, settings: Settings) {
    this.capacity = new Capacity(settings);
    this.ownerships = { party: store.parties.ownership, match: store.matches.ownership };
    this.catalog = catalog;
    this.store = store;
    this.nodes = nodes;
  }

  reserve(kind: RoomKind, id: string, visitor: Visitor): Promise<Reservation | Refused> {
    return this.call(kind, id, ({ roomId }) =>
      matchMaker.remoteRoomCall<StoredRoom, "reserve">(roomId, "reserve", [visitor]),
    );
  }

  /** Speaks to a party's room for someone who has no connection to it. */
  knock(partyId: string, caller: Caller): Promise<Entry> {
    return this.call("party", partyId, ({ roomId }) =>
      matchMaker.remoteRoomCall<PartyRoom, "knock">(roomId, "knock", [caller]),
    );
  }

  /** Whether anybody is connected to its room. */
  async isAttended(kind: RoomKind, id: string): Promise<boolean> {
    const claim = await this.ownerships[kind].current(id);
    const room = claim && (await this.findRunning(claim));
    return room !== undefined && isAttended(room);
  }

  /** Tells a party's or a match's room that the store has news. One that is not running reads it on revival. */
  nudge(id: string): void {
    void matchMaker.presence.publish(newsOf(id), true);
  }

  /**
   * Makes a new room the one writer, unless another has become that since `seen` was read. From
   * here on it is nudged, so it misses nothing that is stored while it loads.
   */
  async install(room: StoredRoom, kind: RoomKind, seen: Claim): Promise<Claim> {
    this.capacity.addRoom(room);
    const claim = await this.ownerships[kind].takeOver(seen);
    if (!claim) throw new StaleClaim(seen);
    room.roomId = roomIdOf(claim);
    // The room before, if it is still running somewhere, steps down at this.
    this.nudge(claim.id);
    await this.listen(room, claim.id);
    this.localRooms.set(room, { kind, claim });
    return claim;
  }

  /** Has a room refresh itself at each `nudge(topic)`, for as long as it runs. */
  async listen(room: StoredRoom, topic: string): Promise<void> {
    await room.presence.subscribe(newsOf(topic), () => void room.refresh());
  }

  forget(room: StoredRoom): void {
    this.capacity.removeRoom(room);
    this.localRooms.delete(room);
  }

  async checkClaim(kind: RoomKind, claim: Claim): Promise<void> {
    if ((await this.claimOf(kind, claim.id)).owner !== claim.owner) throw new StaleClaim(claim);
  }

  /** Those that are open on this node. */
  get localParties(): Claim[] {
    return [...this.localRooms.values()].flatMap(({ kind, claim }) =>
      kind === "party" ? claim : [],
    );
  }

  /** For when this node may have missed nudges. */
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
    const running = await this.findRunning(await this.claimOf(kind, id));
    // Another node may have taken it over a moment ago, and not listed its room yet.
    return running ?? this.nodes.takeTurn(id, () => this.revive(kind, id));
  }

  private async revive(kind: RoomKind, id: string, tries = 1): Promise<IRoomCache> {
    const seen = await this.claimOf(kind, id);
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
    const game = this.catalog.get(match.record.game);
    if (!game) throw new Error(`This node lacks the rules of match ${id}`);
    return game.kind;
  }

  private async claimOf(kind: RoomKind, id: string): Promise<Claim> {
    const claim = await this.ownerships[kind].current(id);
    if (!claim) throw new Deleted(`The store has no ${kind} ${id}`);
    return claim;
  }

  private async findRunning(claim: Claim): Promise<IRoomCache | undefined> {
    checkInTouch(this.nodes);
    const roomId = roomIdOf(claim);
    return (await matchMaker.driver.findByIds([roomId])).get(roomId);
  }
}

/** Each revival is a new Colyseus room, so it cannot be confused with one that is closing. */
function roomIdOf({ id, owner }: Claim): string {
  return `${id}-${owner}`;
}

function newsOf(id: string): string {
  return `news:${id}`;
}
