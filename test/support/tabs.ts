/** Connections to rooms through the real SDK, which keep all that they receive. */
import assert from "node:assert/strict";
import type { Socket } from "node:net";
import { matchMaker, type Room as ServerRoom } from "@colyseus/core";
import { Client, ServerError, type Room } from "@colyseus/sdk";
import type { Schema } from "@colyseus/schema";
import type { Refusal } from "../../shared/refusal.ts";
import type { Admission, ConnectionRequest } from "../../shared/wire/protocol.ts";
import type { TestServer } from "./server.ts";
import { until } from "./until.ts";

export class Tab<View> {
  room!: Room<unknown, Schema>;
  readonly frames: Buffer[] = [];
  readonly states: View[] = [];
  readonly messages: { type: string | number; body: unknown }[] = [];
  private closeCode: number | undefined;

  /** Resolves once the first state has come, or the room has closed the connection. */
  async connect(server: TestServer, path: string, request: ConnectionRequest): Promise<this> {
    const { body } = await server.post<Admission>(path, request);
    assert.equal(body.refusal, undefined);
    return this.takeSeat(server, body.reservation);
  }

  async takeSeat(server: TestServer, reservation: Admission["reservation"]): Promise<this> {
    const client = new ObservedClient(server.url, (room) => this.observe(room));
    // The SDK reports a connection that is closed during its handshake as a failure to join.
    await client.consumeSeatReservation(reservation).catch((error: unknown) => {
      if (!(error instanceof ServerError)) throw error;
      this.closeCode = error.code;
    });
    await until(() => this.states.length > 0 || !this.isOpen);
    return this;
  }

  get state(): View {
    return this.states.at(-1) ?? assert.fail("No state has come");
  }

  get isOpen(): boolean {
    return this.closeCode === undefined;
  }

  /** The room's refusal, if it refuses. Whatever the request changed is in `state` by then. */
  async ask(type: string, fields?: unknown): Promise<Refusal | undefined> {
    try {
      await this.room.request(type, fields);
      return undefined;
    } catch (error) {
      const { reason } = error as { reason?: Refusal };
      if (!reason) throw error;
      return reason;
    }
  }

  /** Asks for something that must be granted. */
  async do(type: string, fields?: unknown): Promise<void> {
    assert.equal(await this.ask(type, fields), undefined);
  }

  /** Waits for all that the room has sent so far. */
  async catchUp(): Promise<void> {
    await new Promise((resolve) => this.room.ping(resolve));
  }

  /** The code with which the connection closes. */
  async closed(): Promise<number | undefined> {
    await until(() => !this.isOpen);
    return this.closeCode;
  }

  async close(): Promise<void> {
    this.room.connection.close(1000);
    await this.closed();
  }

  /** Missing once the room has been disposed of. */
  get serverRoom(): ServerRoom | undefined {
    return matchMaker.getLocalRoomById(this.room.roomId);
  }

  /**
   * Holds up the traffic both ways without closing the socket, as a phone in a lift does.
   * @returns a function that lets it through again
   */
  stall(): () => void {
    const client = this.serverRoom?.clients.get(this.room.sessionId);
    const socket = Reflect.get(client?.ref ?? {}, "_socket") as Socket;
    socket.pause().cork();
    return () => socket.resume().uncork();
  }

  private observe(room: Room<unknown, Schema>): void {
    this.room = room;
    room.reconnection.enabled = false;
    room.onStateChange((state) => this.states.push(state.toJSON() as View));
    room.onMessage("*", (type, body: unknown) => this.messages.push({ type, body }));
    room.onLeave((code) => (this.closeCode = code));
    const receive = room["onMessageCallback"].bind(room);
    room["onMessageCallback"] = (event: MessageEvent<ArrayBuffer>) => {
      this.frames.push(Buffer.from(event.data));
      receive(event);
    };
  }
}

/** Hands over a room before it connects, so that not even its first frame is missed. */
class ObservedClient extends Client {
  private readonly observe: (room: Room<unknown, Schema>) => void;

  constructor(url: string, observe: ObservedClient["observe"]) {
    super(url);
    this.observe = observe;
  }

  protected override createRoom<State>(name: string) {
    const room = super.createRoom<State>(name);
    this.observe(room as Room<unknown, Schema>);
    return room;
  }
}
