import { setTimeout as pause } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import type { SecretMessage } from "../../shared/match/schema.ts";
import type { PrivateView } from "../../shared/party/view.ts";
import type { Refusal } from "../../shared/refusal.ts";
import type { Admission } from "../../shared/wire/protocol.ts";
import type { AnyRoom } from "../bench/clients.ts";

const RETRY_MS = 60;
const HANDSHAKE_MS = 3000;

/** What all the clients of a run share. */
export interface Venue {
  readonly url: string;
  /** How many times the server has been restarted. */
  life: number;
  readonly faults: unknown[];
}

/** A connection to a room that comes back by itself, as a page's does. */
export class Line<View> {
  /** Missing while the connection is down. */
  room: AnyRoom | undefined;
  /** The latest that this connection has been told. */
  secret: SecretMessage | undefined;
  clubToken: string | undefined;
  private isWanted = true;
  private readonly venue: Venue;
  private readonly onState: (view: View, life: number) => void;

  constructor(venue: Venue, route: string, token: string, onState: Line<View>["onState"]) {
    this.venue = venue;
    this.onState = onState;
    void this.keepUp(route, token);
  }

  /** The decoder's own objects, since copying each patch of a live game would starve the server. */
  get view(): View | undefined {
    return this.room?.state as View | undefined;
  }

  /** Whether it was acknowledged. If not, it may have been done all the same. */
  async ask(type: string, fields: object = {}): Promise<boolean> {
    if (!this.room) return false;
    try {
      await this.room.request(type, fields);
      return true;
    } catch (error) {
      const { code } = (error as { reason?: Refusal }).reason ?? {};
      if (code === "not-saved" || code === "bad-request" || code === "illegal-action") {
        this.venue.faults.push(new Error(`${type} was refused: ${code}`));
      }
      return false;
    }
  }

  /** With no goodbye, where the runtime's WebSocket allows it. */
  cut(): void {
    const { ws } = (this.room?.connection.transport ?? {}) as { ws?: { terminate?(): void } };
    if (ws?.terminate) ws.terminate();
    else this.room?.connection.close();
  }

  hangUp(): void {
    this.isWanted = false;
    this.cut();
  }

  private async keepUp(route: string, token: string): Promise<void> {
    while (this.isWanted) {
      const room = await Promise.race([
        this.join(route, token).catch(() => undefined),
        pause(HANDSHAKE_MS, undefined, { ref: false }),
      ]);
      if (room) await this.listen(room);
      await pause(RETRY_MS);
    }
  }

  private async join(route: string, token: string): Promise<AnyRoom> {
    const response = await fetch(`${this.venue.url}api/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ token }),
    });
    if (!response.ok) this.venue.faults.push(new Error(`${route}: ${await response.text()}`));
    const { reservation } = (await response.json()) as Admission;
    const room: AnyRoom = await new Client(this.venue.url).consumeSeatReservation(reservation);
    room.reconnection.enabled = false;
    this.secret = undefined;
    room.onMessage("secret", (told: SecretMessage) => (this.secret = told));
    room.onMessage("you", (you: PrivateView) => (this.clubToken = you.clubToken));
    room.onMessage("*", () => undefined);
    return room;
  }

  private async listen(room: AnyRoom): Promise<void> {
    const { life } = this.venue;
    room.onStateChange(() => {
      this.room = room;
      if (!this.isWanted) return this.cut();
      try {
        this.onState(room.state as View, life);
      } catch (error) {
        this.venue.faults.push(error);
      }
    });
    await new Promise((resolve) => room.onLeave(resolve));
    this.room = undefined;
  }
}
