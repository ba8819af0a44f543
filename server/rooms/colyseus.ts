/** Sets Colyseus up, and holds every piece that leans on more of it than its docs promise. */
import type { Server as HttpServer } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { format } from "node:util";
import {
  ErrorCode,
  matchMaker,
  RoomInternalState,
  SchemaSerializer,
  ServerError,
} from "@colyseus/core";
import type { Client, IRoomCache, MessageContext, Room } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { MAX_PAYLOAD_BYTES } from "../../shared/limits.ts";
import type { Admission } from "../../shared/wire/protocol.ts";
import type { Nodes } from "../cluster/nodes.ts";

/** A WebSocket's `readyState`. Node.js 20 has no global to take it from. */
const OPEN = 1;

/** As a patch rate, this stops a room's timer. `null` would only swap it for another. */
export const NEVER_MS = 2 ** 31 - 1;

/** Leaving goes through Redis, which may be down. */
const LEAVING_MS = 5000;

interface RoomHosting {
  logger: Logger;
  nodes: Nodes;
  nodeAddress: string | undefined;
  onReturn: () => void;
}

// The encoder prints a warning each time that a buffer has grown, which a host can do nothing about.
const growBuffer = Reflect.get(Encoder.prototype, "_resizeBuffer") as () => unknown;
Reflect.set(Encoder.prototype, "_resizeBuffer", function (this: unknown, ...given: []): unknown {
  const { warn } = console;
  console.warn = () => undefined;
  try {
    return growBuffer.apply(this, given);
  } finally {
    console.warn = warn;
  }
});

// A handshake describes the state's class, and Colyseus would work it out again for each room.
const handshakes = new WeakMap<object, unknown>();
const makeHandshake = Reflect.get(SchemaSerializer.prototype, "handshake") as () => unknown;
Reflect.set(SchemaSerializer.prototype, "handshake", function (this: { encoder: Encoder }) {
  const { constructor } = this.encoder.state as object;
  if (!handshakes.has(constructor)) handshakes.set(constructor, makeHandshake.call(this));
  return handshakes.get(constructor);
});

/**
 * Serves rooms over an HTTP server's WebSocket upgrades. Colyseus's own `Server` is left out: it
 * would add routes through which anybody could create rooms, and open CORS to every origin.
 * The matchmaker is global, so a process has one of these at a time.
 *
 * @returns a function that closes every room and connection
 */
export async function serveRooms(
  server: HttpServer,
  rooms: Record<string, new () => Room>,
  { logger, nodes, nodeAddress, onReturn }: RoomHosting,
): Promise<() => Promise<void>> {
  setLogger(blamingSenders(logger));
  // Each room has two such buffers, which grow when they must.
  Encoder.BUFFER_SIZE = 2 * 1024;
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_PAYLOAD_BYTES,
    // The transport throws, uncaught, on a request whose target is not a path.
    verifyClient: ({ req }, decide) => decide(req.url?.startsWith("/") === true, 400),
    // `Heartbeat` does this.
    pingInterval: 0,
    // One message for each socket in each turn of the event loop, or a burst from a whole party
    // holds up every timer.
    allowSynchronousEvents: false,
  });
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(nodes.presence, nodes.driver, nodeAddress);
  await nodes.join(onReturn);
  for (const [name, room] of Object.entries(rooms)) {
    // Left to itself a node tells its count once a second, and gets every new room until then.
    matchMaker.defineRoomType(name, room).on("create", () => void matchMaker.stats.persist(true));
  }
  await matchMaker.accept();
  transport.attachToServer(server);
  return async () => {
    await Promise.race([matchMaker.gracefullyShutdown(), pause(LEAVING_MS, 0, { ref: false })]);
    transport.shutdown();
  };
}

let isReadingFrame = false;

/** Whatever Colyseus logs meanwhile is about a client's frame, and no fault of the server. */
export function asSendersFault<Value>(read: () => Value): Value {
  isReadingFrame = true;
  try {
    return read();
  } finally {
    isReadingFrame = false;
  }
}

/**
 * Colyseus logs an oversized or garbled frame as an error, with which anybody could fill the log.
 * It logs as to a console, in parts, of which pino would keep only the first.
 */
function blamingSenders(logger: Logger): Logger {
  const child = logger.child({});
  child.error = (...parts: unknown[]) =>
    logger[isReadingFrame ? "debug" : "error"](format(...parts));
  return child;
}

type Handler = (client: Client, sent: unknown, context: MessageContext) => unknown;

/** In place of `onMessage`, whose entries for a party's many types would come to 30 KB in each room. */
export function routeMessages(room: Room, find: (type: string) => Handler | undefined): void {
  const emitter = Reflect.get(room, "onMessageEvents") as { events: Record<string, unknown> };
  emitter.events = new Proxy(emitter.events, {
    get(events, type: string) {
      const handler = find(type);
      return handler ? [handler] : events[type];
    },
  });
}

export type Reservation = Admission["reservation"];

interface Reservations {
  _listing: IRoomCache;
  _reservedSeats: object;
  _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
  _autoDisposeTimeout: NodeJS.Timeout | undefined;
  _internalState: RoomInternalState;
  _reserveSeat(...details: unknown[]): Promise<boolean>;
  resetAutoDisposeTimeout(seconds: number): void;
}

/** Colyseus would dispose of a room that is slow to open, and then list it all the same. */
export async function holdOpen(room: Room, opening: Promise<void>): Promise<void> {
  room.autoDispose = false;
  await opening;
  room.autoDispose = true;
  (room as unknown as Reservations).resetAutoDisposeTimeout(room.seatReservationTimeout);
}

/** The encoder keeps a spare list node for each part of the first state. Few change together again. */
export function dropSpareNodes(room: Room): void {
  const { encoder } = Reflect.get(room, "_serializer") as { encoder: Encoder };
  (Reflect.get(encoder.root, "_nodePool") as unknown[]).length = 0;
}

/** In a room of this process. Rejects if the room is closing. */
export async function makeReservation(room: Room, auth: object): Promise<Reservation> {
  const listing = (room as unknown as Reservations)["_listing"];
  return { ...(await matchMaker.reserveSeatFor(listing, {}, auth)), processId: listing.processId };
}

/** Takes back a reservation that has not been used. The listing's `clients`, which nothing reads, keeps it. */
export function cancelReservation(room: Room, sessionId: string): void {
  const inner = room as unknown as Reservations;
  if (!room.hasReservedSeat(sessionId)) return;
  clearTimeout(inner["_reservedSeatTimeouts"][sessionId]);
  Reflect.deleteProperty(inner["_reservedSeatTimeouts"], sessionId);
  Reflect.deleteProperty(inner["_reservedSeats"], sessionId);
  // The reservation's own timer would have closed the room, had that been left empty.
  inner.resetAutoDisposeTimeout(1);
}

/** Thrown by a room that turns a socket away, or will not open. Colyseus logs any other error. */
export class TurnedAway extends ServerError {
  constructor(why: string) {
    super(ErrorCode.APPLICATION_ERROR, why);
  }
}

/** A room that is closing would wait 15 seconds for anybody who has a reservation but has not come. */
export function cancelReservations(room: Room): void {
  const inner = room as unknown as Reservations;
  for (const [sessionId, timer] of Object.entries(inner["_reservedSeatTimeouts"])) {
    clearTimeout(timer);
    Reflect.deleteProperty(inner["_reservedSeats"], sessionId);
  }
  clearTimeout(inner["_autoDisposeTimeout"]);
  inner["_autoDisposeTimeout"] = undefined;
}

/**
 * Colyseus makes reservations in a room that is closing, which lists it again and keeps it from
 * closing. Each waits for Redis, so the room can also begin to close in the middle of one.
 */
export function guardReservations(room: Room): void {
  const inner = room as unknown as Reservations;
  // No room has a `maxClients`, and Colyseus would count all reservations anew for each one.
  room.hasReachedMaxClients = () => false;
  const reserve = inner["_reserveSeat"].bind(room);
  const isClosing = (): boolean => inner["_internalState"] === RoomInternalState.DISPOSING;
  inner["_reserveSeat"] = async (...details) => {
    if (isClosing() || !(await reserve(...details))) return false;
    if (!isClosing()) return true;
    cancelReservations(room);
    inner.resetAutoDisposeTimeout(0);
    return false;
  };
}

/**
 * Tells clients the tick rate and leaves the room with no timer, so that its owner must wind its
 * clock and send its patches. In any other order these start a timer that upsets the clock.
 */
export function tickByHand(room: Room, ticksPerSecond: number): void {
  room.setFixedTimestep(() => undefined, ticksPerSecond);
  room.setTimestep(undefined);
  room.patchRate = null;
}

/** Of this process. */
export function countLoad(): { rooms: number; connections: number } {
  const { roomCount, ccu } = matchMaker.stats.local;
  return { rooms: roomCount, connections: ccu };
}

/** Whether a room was not created because the node that was picked for it is stopping. */
export function isNodeLeaving(error: unknown): boolean {
  return error instanceof Error && error.message.endsWith("not created: shutting down");
}

export function isOpen(client: Client): boolean {
  return "readyState" in client && client.readyState === OPEN;
}
