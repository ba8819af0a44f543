import type { Schema } from "@colyseus/schema";
import type { Room } from "@colyseus/sdk";
import { batch, effect, signal, untracked, type Signal } from "@preact/signals";
import { MAX_PAYLOAD_BYTES } from "../../shared/limits.ts";
import {
  isRefused,
  refuse,
  type Answer,
  type Refusal,
  type Refused,
  type Remarked,
} from "../../shared/refusal.ts";
import { CLOSE_CODES, type Admission, type PublicAddress } from "../../shared/wire/protocol.ts";
import { ROOT } from "../address.ts";
import { callApi, pageFault } from "./api.ts";
import { browserId } from "./browser-id.ts";
import { nextHeldSince } from "./held-since.ts";
import { Pulse } from "./pulse.ts";
import { reloadUnless } from "./reload.ts";
import { isPassing, retryDelay } from "./retry.ts";
import { loadCode } from "./scripts.ts";

/** How long a request waits for a link that is coming back. */
const HOLD_MS = 3000;
/** After this many sockets in a row that the API allowed and that never opened, something bars them. */
const BARRED_AFTER = 3;
/** Room for what the SDK puts round a message. */
const ENVELOPE_BYTES = 256;

/** Counts the times that any link has come back. */
export const reconnections: Signal<number> = signal(0);

/** `replaced` and `refused` last until `open` is called again. */
type LinkStatus = "connecting" | "live" | "reconnecting" | "replaced" | "refused";
export type AnyRoom = Room<unknown, Schema>;

interface Hooks<View> {
  /** Called with each connection that is made. */
  onRoom?(room: AnyRoom): void;
  /** Turns each state that arrives into the one that is shown. */
  read?(state: View): View;
  /** A way in that is tried once, before the API. */
  shortCut?(heldSince: number): Promise<Admission | undefined>;
}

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
  /** The API answers, but no socket opens. */
  readonly isBarred: Signal<boolean> = signal(false);
  /** The page came through a tunnel, which may come back at another address. */
  isTunnelled = false;
  /** When the latest state arrived, by `performance.now()`. */
  heardAt = 0;
  readonly #route: string;
  readonly token: string | undefined;
  readonly #hooks: Hooks<View>;
  readonly #lifetime = new AbortController();
  #attempt = new AbortController();
  #pulse: Pulse | undefined;
  #room: AnyRoom | undefined;
  #heldSince = 0;
  #failures = 0;
  #unopenedSockets = 0;
  /** Settles once a link that the room has shut out knows why. */
  #dismissal: Promise<void> | undefined;

  constructor(route: string, token?: string, hooks: Hooks<View> = {}) {
    this.#route = route;
    this.token = token;
    this.#hooks = hooks;
    const { signal: closed } = this.#lifetime;
    for (const occasion of ["online", "pageshow"]) {
      addEventListener(occasion, () => void this.#wake(), { signal: closed });
    }
    document.addEventListener("visibilitychange", () => void this.#wake(), { signal: closed });
    this.open();
  }

  /** The room itself, once its first state has come and for as long as it is connected. */
  get room(): AnyRoom | undefined {
    return this.status.peek() === "live" ? this.#room : undefined;
  }

  get hasStopped(): boolean {
    return this.status.value === "replaced" || this.status.value === "refused";
  }

  /** Takes the membership for this tab, from any other that has it. */
  open(): void {
    this.#heldSince = nextHeldSince();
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
    if (untracked(() => this.#isComingBack)) await this.#holdOn();
    if (!this.#room) return refuse({ code: "unreachable" });
    try {
      const answer = this.#room.request<object, Remarked | undefined>(type, fields);
      return await unlessAborted(answer, this.#attempt.signal);
    } catch (error) {
      const { name, reason } = error as Error & { reason?: Refusal };
      if (name === "rejected" && reason) return { refusal: reason };
      await this.#dismissal;
      return refuse({ code: name === "no_handler" ? "bad-request" : "unreachable" });
    }
  }

  get #isComingBack(): boolean {
    return this.status.value === "reconnecting" || !!this.#pulse?.isInDoubt.value;
  }

  /** A tap just after unlocking would otherwise go down a dead socket, or be refused. */
  #holdOn(): Promise<void> {
    return new Promise((resolve) => {
      const stopWatching = effect(() => {
        if (!this.#isComingBack) resolve();
      });
      setTimeout(() => {
        stopWatching();
        resolve();
      }, HOLD_MS);
    });
  }

  #connectIn(ms: number, admission?: Admission | Refused): void {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal: dropped } = this.#attempt;
    this.#pulse = new Pulse(dropped, () => this.#onSilence());
    setTimeout(() => {
      if (dropped.aborted) return;
      this.#connect(dropped, admission).catch((error: Error & { code?: number }) => {
        if (dropped.aborted) return;
        // The SDK has errors of its own for whatever the network does to a socket.
        const isScripts = error instanceof TypeError || error instanceof ReferenceError;
        if (isScripts) this.#onRefusal(pageFault(error).refusal);
        else this.#onClose(error.code);
      });
    }, ms);
  }

  async #connect(dropped: AbortSignal, atHand?: Admission | Refused): Promise<void> {
    // Not awaited yet: after an upgrade this script is gone, and the admission tells the tab so.
    const loading = loadCode(() => import("./sdk.ts"));
    if (this.status.peek() === "connecting") atHand = await this.#hooks.shortCut?.(this.#heldSince);
    const admission = atHand ?? (await this.#askToEnter());
    if (dropped.aborted) return;
    if (isRefused(admission)) return this.#onRefusal(admission.refusal);
    if (reloadUnless(admission.build)) return;
    this.#noteAddress(admission.address);
    const sdk = await loading;
    if (dropped.aborted) return;
    if (isRefused(sdk)) return this.#onRefusal(sdk.refusal);
    this.refusal.value = undefined;
    this.#noteUnopened(this.#unopenedSockets + 1);
    const room: AnyRoom = await new sdk.Client(ROOT).consumeSeatReservation(admission.reservation);
    room.reconnection.enabled = false;
    if (dropped.aborted) room.connection.close();
    else this.#listen(room, dropped);
  }

  #askToEnter(): Promise<Admission | Refused> {
    // Each try is a little later than the last, so that one that was given up cannot displace it.
    const heldSince = (this.#heldSince += 0.01);
    return callApi(this.#route, { token: this.token, heldSince, browser: browserId() });
  }

  #listen(room: AnyRoom, dropped: AbortSignal): void {
    this.#room = room;
    this.#noteUnopened(0);
    dropped.addEventListener("abort", () => {
      this.#room = undefined;
      room.removeAllListeners();
      room.connection.close();
    });
    this.#pulse?.listenTo(room);
    room.onMessage("address", (address: PublicAddress) => this.#noteAddress(address));
    room.onLeave((code) => this.#onClose(code));
    room.onStateChange((state) => {
      this.#failures = 0;
      this.heardAt = performance.now();
      batch(() => {
        const plain = state.toJSON() as View;
        this.state.value = this.#hooks.read?.(plain) ?? plain;
        if (this.status.peek() === "reconnecting") reconnections.value++;
        this.status.value = "live";
        this.refusal.value = undefined;
      });
    });
    this.#hooks.onRoom?.(room);
  }

  #noteAddress(address: PublicAddress): void {
    this.address.value = address;
    if (address.tunnel && address.url === ROOT) this.isTunnelled = true;
  }

  #onRefusal(refusal: Refusal): void {
    this.#noteUnopened(0);
    this.refusal.value = refusal;
    if (isPassing(refusal)) this.#retry();
    else this.#stop("refused", refusal);
  }

  /** The count includes the socket that is being opened. */
  #noteUnopened(count: number): void {
    this.#unopenedSockets = count;
    this.isBarred.value = count > BARRED_AFTER;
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
    const isReason = isRefused(reply) && !isPassing(reply.refusal);
    this.#stop("refused", isReason ? reply.refusal : { code: "not-a-member" });
  }

  #retry(): void {
    this.status.value = "reconnecting";
    this.#connectIn(retryDelay(this.#failures++));
  }

  #stop(status: "replaced" | "refused", refusal?: Refusal): void {
    this.#attempt.abort();
    batch(() => {
      this.refusal.value = refusal;
      this.status.value = status;
    });
  }

  #onSilence(): void {
    // One socket that hangs takes longer than many that are refused.
    if (this.#unopenedSockets > 0) this.#unopenedSockets = BARRED_AFTER;
    this.#retry();
  }

  async #wake(): Promise<void> {
    if (document.hidden) return;
    if (this.status.peek() === "reconnecting") return this.#connectIn(0);
    const admission = this.room && (await this.#pulse?.race(() => this.#askToEnter()));
    if (!admission) return;
    this.status.value = "reconnecting";
    this.#connectIn(0, admission);
  }
}

/** The SDK fails a request when its socket has closed, which a dead one takes long to do. */
function unlessAborted<Value>(pending: Promise<Value>, dropped: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error("The connection was given up"));
    dropped.addEventListener("abort", giveUp);
    void pending.then(resolve, reject).finally(() => dropped.removeEventListener("abort", giveUp));
  });
}
