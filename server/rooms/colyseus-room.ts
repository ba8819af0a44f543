import { Room } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import { TICKS_PER_SECOND } from "../../shared/kit/live/input.ts";
import { GameFault } from "../../shared/match/game-fault.ts";
import type { Caller, Entry } from "../../shared/party/door.ts";
import { refuse, type Refused } from "../../shared/refusal.ts";
import { InputSchema, type SentInput } from "../../shared/match/sent-input.ts";
import { CLOSE_CODES } from "../../shared/wire/protocol.ts";
import type { Services } from "./services.ts";
import type { Lease } from "../store/ownership.ts";
import { inputsOf } from "./client-socket.ts";
import { cancelReservations, guardReservations, holdOpen, tickByHand } from "./colyseus.ts";
import { dropSpareNodes, NEVER_MS, TurnedAway, type Reservation } from "./colyseus.ts";
import { Connections } from "./connections.ts";
import type { ListedRoom, RoomKind, RoomName } from "./directory.ts";
import { endOverFault } from "./game-faults.ts";
import { Jobs } from "./jobs.ts";
import { Publisher } from "./publisher.ts";
import { Requests } from "./requests.ts";
import type { LiveLink, OpenRoom, StoredRoom } from "./stored-room.ts";
import { visitorOf, type Connection, type Visitor } from "./visitor.ts";

/** Inputs count as messages, and a connection that has stalled sends its backlog all at once. */
const MAX_MESSAGES_PER_SECOND = { usually: 100, live: 400 };

/** Colyseus wants a class for each name, and constructs it with no arguments. */
export function defineRooms(
  services: Services,
  openers: Record<RoomName, OpenRoom>,
): Record<string, new () => Room> {
  return Object.fromEntries(
    Object.entries(openers).map(([name, open]) => [
      name,
      class extends ColyseusRoom {
        constructor() {
          super(services, name, open);
        }
      },
    ]),
  );
}

/** Runs a `StoredRoom` in Colyseus: turns what Colyseus and the directory report into its jobs. */
export class ColyseusRoom
  extends Room<{ state: Schema; client: Connection; input: SentInput }>
  implements ListedRoom
{
  private readonly services: Services;
  private readonly kind: RoomKind;
  private readonly open: OpenRoom;
  private readonly jobs: Jobs;
  private readonly connections = new Connections(this.clients);
  private readonly cleanUps: (() => void)[] = [];
  private isLive = false;
  private content: { lease: Lease; room: StoredRoom } | undefined;

  constructor(services: Services, name: string, open: OpenRoom) {
    super();
    this.services = services;
    this.kind = name === "party" ? name : "match";
    this.open = open;
    this.jobs = new Jobs(services, name, {
      settle: () => this.settle(),
      publish: () => this.opened.room.publish(),
      reread: () => this.reread(),
      giveUp: (fault) => services.errands.add(endOverFault(services, this.opened.lease.id, fault)),
      close: () => void this.disconnect(CLOSE_CODES.comeBack).catch(() => undefined),
    });
  }

  override async onCreate({ seen }: { seen: Lease }): Promise<void> {
    guardReservations(this);
    this.patchRate = NEVER_MS;
    this.maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND.usually;
    const opening = this.takeUp(seen).catch(async (error: unknown) => {
      if (!(error instanceof GameFault)) throw error;
      await endOverFault(this.services, seen.id, error);
      throw new TurnedAway(error.message);
    });
    this.jobs.beginAfter(opening);
    await holdOpen(this, this.services.errands.add(opening));
    this.cleanUps.push(
      this.services.signpost.follow(() => this.tellAddress(this.connections.open)),
    );
  }

  override onAuth(client: Connection): true {
    this.services.directory.capacity.admit(this, client);
    return true;
  }

  override async onJoin(client: Connection): Promise<void> {
    const socket = this.services.heartbeat.add(client, this.clock);
    if (this.isLive) socket.takeOverInputs();
    // The tunnel may have changed since the admission.
    if (this.services.signpost.hasTunnel) this.tellAddress([client]);
    await this.jobs.run(() => {
      this.connections.closeOutdatedTabs(client);
      return this.opened.room.welcome?.(visitorOf(client));
    });
  }

  override async onLeave(): Promise<void> {
    await this.jobs.run(() => this.opened.room.seeOff?.());
  }

  override async onDispose(): Promise<void> {
    this.services.directory.forget(this);
    await this.retire();
    this.jobs.stopRetrying();
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  override disconnect(closeCode?: number): Promise<unknown> {
    cancelReservations(this);
    return super.disconnect(closeCode);
  }

  /** Done here, so that the caps are those of the node that has the room. */
  reserve(visitor: Visitor): Promise<Reservation | Refused> {
    return this.services.directory.capacity.reserve(this, visitor);
  }

  knock(caller: Caller): Promise<Entry> {
    return this.jobs.runRequest<Entry>(
      () => this.opened.room.answerKnock?.(caller) ?? refuse({ code: "bad-request" }),
    );
  }

  async refresh(): Promise<void> {
    await this.jobs.run(() => this.reread());
  }

  retire(): Promise<void> {
    return this.jobs.endWith(() => this.opened.room.flush?.());
  }

  /** No job runs until the room has opened, so every job can count on this. */
  private get opened(): { lease: Lease; room: StoredRoom } {
    if (!this.content) throw new Error("The room has not opened");
    return this.content;
  }

  private async takeUp(seen: Lease): Promise<void> {
    const { services, jobs, connections } = this;
    const lease = await services.directory.install(this, this.kind, seen);
    const room = await this.open({
      services,
      lease,
      jobs,
      connections,
      requests: new Requests(this, jobs, services.metrics),
      makePublisher: (state) => new Publisher(this, connections, state),
      goLive: () => this.goLive(),
      followNews: (topic) => services.directory.followNews(this, topic),
      onClose: (cleanUp) => void this.cleanUps.push(cleanUp),
    });
    this.content = { lease, room };
    room.settle();
    room.publish();
    dropSpareNodes(this);
  }

  private goLive(): LiveLink {
    this.defineInput(InputSchema, { seqField: "number", bufferMaxSize: 0 });
    this.isLive = true;
    this.maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND.live;
    tickByHand(this, TICKS_PER_SECOND);
    const { clock } = this;
    return { inputsOf, stampTime: () => clock.tick() };
  }

  private tellAddress(connections: Connection[]): void {
    const addressFor = this.services.signpost.read();
    for (const connection of connections) {
      const { requestedUrl } = visitorOf(connection);
      if (requestedUrl) connection.send("address", addressFor(requestedUrl));
    }
  }

  private settle(): void {
    const { room } = this.opened;
    this.connections.closeUnlessMember((tokenHash) => room.isMember(tokenHash));
    room.settle();
  }

  private async reread(): Promise<void> {
    const { lease, room } = this.opened;
    await this.services.directory.checkLease(this.kind, lease);
    await room.catchUp();
  }
}
