import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import type { SecretMessage } from "../../shared/match/schema.ts";
import type { PrivateView } from "../../shared/party/view.ts";
import { isRefused, type Refusal, type Refused } from "../../shared/refusal.ts";
import type { Admission } from "../../shared/wire/protocol.ts";
import type { AnyRoom } from "../bench/clients.ts";

const RETRY_MS = 60;
const HANDSHAKE_MS = 15_000;
const BUSY = 503;
const JSON_BODY = { "content-type": "application/json" };

/** What all the clients of a run share. */
export interface Venue {
  readonly url: string;
  /** How many times the server has been restarted. */
  life: number;
  /** The end of this life. */
  death: Promise<undefined>;
  /** How many restarts there are to be, at the least. */
  readonly kills: number;
  readonly faults: unknown[];
  readonly closing: AbortSignal;
}

/** Posts a body, or reads with a token. It asks again until a server lives to answer. */
export async function call<Reply>(venue: Venue, route: string, sent?: object | string) {
  const request: RequestInit =
    typeof sent === "string"
      ? { headers: { authorization: `Bearer ${sent}` } }
      : { headers: JSON_BODY, method: "POST", body: JSON.stringify(sent) };
  for (;;) {
    const response = await fetch(`${venue.url}api/${route}`, request).catch(() => undefined);
    const text = await response?.text().catch(() => undefined);
    if (text !== undefined && response?.status !== BUSY) {
      assert.ok(response?.ok, `${route}: ${text}`);
      return JSON.parse(text) as Reply;
    }
    await pause(RETRY_MS, undefined, { signal: venue.closing });
  }
}

/** A connection to a room that comes back by itself, as a page's does. */
export class Line<View> {
  /** Missing while the connection is down. */
  room: AnyRoom | undefined;
  /** The latest that this connection has been told. */
  secret: SecretMessage | undefined;
  clubToken: string | undefined;
  private isWanted = true;
  private isLeaving = false;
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
      // A busy room may say `not-saved`. A store that fails is also in the log, and is found there.
      if (code === "bad-request" || code === "illegal-action") {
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

  /** Leaves the party. That is granted by closing the connection, so only the API can tell. */
  async leave(): Promise<void> {
    this.isLeaving = true;
    while (this.isWanted) {
      await this.ask("leave");
      await pause(RETRY_MS, undefined, { signal: this.venue.closing });
    }
  }

  private async keepUp(route: string, token: string): Promise<void> {
    while (this.isWanted && !this.venue.closing.aborted) {
      const joined = await Promise.race([
        this.join(route, token).catch(() => undefined),
        // The SDK never settles a handshake that is broken off.
        this.venue.death,
        pause(HANDSHAKE_MS, undefined, { ref: false }),
      ]);
      if (joined) await this.listen(...joined);
      await pause(RETRY_MS);
    }
  }

  private async join(route: string, token: string): Promise<[AnyRoom, number] | undefined> {
    const response = await fetch(`${this.venue.url}api/${route}`, {
      method: "POST",
      headers: JSON_BODY,
      body: JSON.stringify({ token }),
    });
    // A reservation holds only at the server that gave it, so this is the life of all that is shown.
    const { life } = this.venue;
    const reply = (await response.json()) as Admission | Refused;
    if (isRefused(reply)) {
      if (this.isLeaving && reply.refusal.code === "not-a-member") this.isWanted = false;
      else if (response.status !== BUSY) this.venue.faults.push(new Error(JSON.stringify(reply)));
      return undefined;
    }
    const { reservation } = reply;
    const room: AnyRoom = await new Client(this.venue.url).consumeSeatReservation(reservation);
    room.reconnection.enabled = false;
    this.secret = undefined;
    room.onMessage("secret", (told: SecretMessage) => (this.secret = told));
    room.onMessage("you", (you: PrivateView) => (this.clubToken = you.clubToken));
    room.onMessage("*", () => undefined);
    return [room, life];
  }

  private async listen(room: AnyRoom, life: number): Promise<void> {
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
