import type { Schema } from "@colyseus/schema";
import type { Room } from "@colyseus/sdk";
import { batch, signal, type Signal } from "@preact/signals";
import { MAX_PAYLOAD_BYTES } from "../../shared/limits.ts";
import {
  isRefused,
  refuse,
  type Answer,
  type Refusal,
  type Refused,
  type Remarked,
} from "../../shared/refusal.ts";
import {
  CLOSE_CODES,
  HEARTBEAT_MS,
  type Admission,
  type PublicAddress,
} from "../../shared/wire/protocol.ts";
import { ROOT } from "../address.ts";
import { callApi, orUnreachable } from "./api.ts";
import { browserId } from "./browser-id.ts";
import { reloadUnless } from "./build.ts";

/** A room is heard from at every heartbeat, so one that is silent for longer is asked to speak. */
const DOUBT_SECONDS = Math.ceil(HEARTBEAT_MS / 1000) + 1;
/** How many seconds of silence end an open connection, and one that is being made. */
const PATIENCE = { live: DOUBT_SECONDS + 2, connecting: 12 };
const RETRY_MS = [0, 300, 700, 1500];
const LAST_RETRY_MS = 2500;
const PASSING_TROUBLE = new Set<Refusal["code"]>([
  "unreachable",
  "server-fault",
  "not-saved",
  "server-full",
  "claim-pending",
]);
/** Room for what the SDK puts round a message. */
const ENVELOPE_BYTES = 256;

/** Counts the times that any link has come back. */
export const reconnections: Signal<number> = signal(0);

/** `replaced` and `refused` last until `open` is called again. */
type LinkStatus = "connecting" | "live" | "reconnecting" | "replaced" | "refused";
export type AnyRoom = Room<unknown, Schema>;

/**
 * A connection to a room that mends itself. It always comes back through the API, never by the
 * SDK's own reconnection, so a blip, a restart and a failover are all the same to it.
 */
export class Link<View> {
  readonly state: Signal<View | undefined> = signal();
  readonly status: Signal<LinkStatus> = signal("connecting");
  /** Why the server last turned it away. */
  readonly refusal: Signal<Refusal | undefined> = signal();
  readonly address: Signal<PublicAddress | undefined> = signal();
  /** When the latest state arrived, by `performance.now()`. */
  heardAt = 0;
  readonly #route: string;
  readonly #token: string | undefined;
  readonly #onRoom: ((room: AnyRoom) => void) | undefined;
  readonly #lifetime = new AbortController();
  #attempt = new AbortController();
  #room: AnyRoom | undefined;
  #heldSince = 0;
  #failures = 0;
  #silentSeconds = 0;
  /** Settles once a link that the room has shut out knows why. */
  #dismissal: Promise<void> | undefined;

  constructor(route: string, token?: string, onRoom?: (room: AnyRoom) => void) {
    this.#route = route;
    this.#token = token;
    this.#onRoom = onRoom;
    const { signal: closed } = this.#lifetime;
    const heart = setInterval(() => this.#countSilence(), 1000);
    closed.addEventListener("abort", () => clearInterval(heart));
    addEventListener("online", () => this.#wake(), { signal: closed });
    document.addEventListener("visibilitychange", () => this.#wake(), { signal: closed });
    this.open();
  }

  /** The room itself, once its first state has come and for as long as it is connected. */
  get room(): AnyRoom | undefined {
    return this.status.peek() === "live" ? this.#room : undefined;
  }

  get hasStopped(): boolean {
    return this.status.value === "replaced" || this.status.value === "refused";
  }

  /** Takes the seat for this tab, from any other that has it. */
  open(): void {
    this.#heldSince = Date.now();
    this.status.value = "connecting";
    this.#connectIn(0);
  }

  close(): void {
    this.#lifetime.abort();
    this.#attempt.abort();
  }

  async request(type: string, fields: object): Promise<Answer> {
    // The server would drop the connection over it, with no word of why.
    if (new Blob([JSON.stringify(fields)]).size > MAX_PAYLOAD_BYTES - ENVELOPE_BYTES) {
      return refuse({ code: "too-large", limit: MAX_PAYLOAD_BYTES });
    }
    if (!this.#room) return refuse({ code: "unreachable" });
    try {
      return await this.#room.request<object, Remarked | undefined>(type, fields);
    } catch (error) {
      const { name, reason } = error as Error & { reason?: Refusal };
      if (name === "rejected" && reason) return refuse(reason);
      await this.#dismissal;
      return refuse({ code: name === "no_handler" ? "bad-request" : "unreachable" });
    }
  }

  #connectIn(ms: number): void {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.#silentSeconds = 0;
    const { signal: dropped } = this.#attempt;
    setTimeout(() => {
      if (dropped.aborted) return;
      this.#connect(dropped).catch(({ code }: { code?: number }) => {
        if (!dropped.aborted) this.#onClose(code);
      });
    }, ms);
  }

  async #connect(dropped: AbortSignal): Promise<void> {
    // Not awaited yet: after an upgrade this script is gone, and the admission tells the tab so.
    const loading = orUnreachable(import("./sdk.ts"));
    const admission = await this.#askToEnter();
    if (dropped.aborted) return;
    if (isRefused(admission)) {
      const { refusal } = admission;
      this.refusal.value = refusal;
      return PASSING_TROUBLE.has(refusal.code) ? this.#retry() : this.#stop("refused", refusal);
    }
    if (reloadUnless(admission.build)) return;
    this.address.value = admission.address;
    const sdk = await loading;
    if (dropped.aborted) return;
    if (isRefused(sdk)) return this.#retry();
    const room: AnyRoom = await new sdk.Client(ROOT).consumeSeatReservation(admission.reservation);
    room.reconnection.enabled = false;
    if (dropped.aborted) room.connection.close();
    else this.#listen(room, dropped);
  }

  #askToEnter(): Promise<Admission | Refused> {
    // Each try is a little later than the last, so that one that was given up cannot displace it.
    const heldSince = (this.#heldSince += 0.01);
    return callApi(this.#route, { token: this.#token, heldSince, browser: browserId() });
  }

  #listen(room: AnyRoom, dropped: AbortSignal): void {
    this.#room = room;
    dropped.addEventListener("abort", () => {
      this.#room = undefined;
      room.removeAllListeners();
      room.connection.close();
    });
    // The SDK has no event for a ping from the room.
    const { events } = room.connection;
    const read = events.onmessage;
    // oxlint-disable-next-line unicorn/prefer-add-event-listener -- it is no event target
    events.onmessage = (frame): void => {
      if (!dropped.aborted) this.#silentSeconds = 0;
      read?.(frame);
    };
    room.onLeave((code) => this.#onClose(code));
    room.onStateChange((state) => {
      this.#failures = 0;
      this.heardAt = performance.now();
      batch(() => {
        this.state.value = state.toJSON() as View;
        if (this.status.peek() === "reconnecting") reconnections.value++;
        this.status.value = "live";
        this.refusal.value = undefined;
      });
    });
    this.#onRoom?.(room);
  }

  #onClose(code: number | undefined): void {
    if (code === CLOSE_CODES.replaced) this.#stop("replaced");
    else if (code === CLOSE_CODES.notAMember) this.#dismissal = this.#learnWhy();
    else this.#retry();
  }

  /** A close code has no room for the reason, but the API's refusal has. */
  async #learnWhy(): Promise<void> {
    this.#attempt.abort();
    const reply = await this.#askToEnter();
    const isReason = isRefused(reply) && !PASSING_TROUBLE.has(reply.refusal.code);
    this.#stop("refused", isReason ? reply.refusal : { code: "not-a-member" });
  }

  #retry(): void {
    this.status.value = "reconnecting";
    // Spread out, so that a server that has just come back is not met by everybody at once.
    this.#connectIn((RETRY_MS[this.#failures++] ?? LAST_RETRY_MS) * (0.5 + Math.random() / 2));
  }

  #stop(status: "replaced" | "refused", refusal?: Refusal): void {
    this.#attempt.abort();
    batch(() => {
      this.refusal.value = refusal;
      this.status.value = status;
    });
  }

  /** A dead connection can look open for minutes. */
  #countSilence(): void {
    if (this.#attempt.signal.aborted) return;
    if (++this.#silentSeconds > PATIENCE[this.#room ? "live" : "connecting"]) this.#retry();
    else if (this.#silentSeconds === DOUBT_SECONDS) this.#room?.ping(() => undefined);
  }

  #wake(): void {
    if (!document.hidden && this.status.peek() === "reconnecting") this.#connectIn(0);
  }
}
