import type { Room } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import { Mirror } from "../../shared/wire/mirror.ts";
import type { Connections } from "./connections.ts";
import { visitorOf, type Connection, type Visitor } from "./visitor.ts";

type Outlet = Pick<Room, "state" | "broadcast" | "broadcastPatch">;

/** All that a room sends unasked. It goes out in the order of the calls. */
export class Publisher {
  private readonly room: Outlet;
  private readonly connections: Connections;
  private readonly mirror: Mirror;
  /** By type of message, as JSON. */
  private readonly lastTold = new Map<string, WeakMap<Connection, string>>();

  constructor(room: Outlet, connections: Connections, state: Schema) {
    room.state = state;
    this.room = room;
    this.connections = connections;
    this.mirror = new Mirror(state);
  }

  /** Sends everybody one patch, with what differs from the view before. */
  showAll(view: object): void {
    this.mirror.show(view);
    this.room.broadcastPatch();
  }

  /** For what is over in a moment, and which a newcomer need not see. */
  tellAll(type: string, message: unknown): void {
    this.room.broadcast(type, message);
  }

  /**
   * Sends each connection a message of its own, if it has one and that differs from the last of this
   * type. A new connection has had none, so it is brought up to date by the job in which it joins.
   */
  tellEach(type: string, messageFor: (visitor: Visitor) => unknown): void {
    const lastTold = this.lastTold.get(type) ?? new WeakMap<Connection, string>();
    this.lastTold.set(type, lastTold);
    for (const connection of this.connections.open) {
      const message = messageFor(visitorOf(connection));
      const json = JSON.stringify(message);
      if (message !== undefined && lastTold.get(connection) !== json)
        connection.send(type, message);
      lastTold.set(connection, json);
    }
  }
}
