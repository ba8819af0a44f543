import { signal, type Signal } from "@preact/signals";
import { HEARTBEAT_MS } from "../../shared/wire/protocol.ts";
import type { AnyRoom } from "./link.ts";

/** A room is heard from at every heartbeat, so one that is silent for longer is asked to speak. */
const DOUBT_SECONDS = Math.ceil(HEARTBEAT_MS / 1000) + 1;
/** How many seconds of silence end an open connection, and one that is being made. */
const PATIENCE = { live: DOUBT_SECONDS + 2, connecting: 12 };
/** How long a page that has just woken waits for its room to speak, before it also asks the API. */
const HEAD_START_MS = 300;

/** Whether one try at a connection is alive. A dead socket can look open for minutes. */
export class Pulse {
  /** From when the page wakes until the room is heard from, or given up. */
  readonly isInDoubt: Signal<boolean> = signal(false);
  readonly #dropped: AbortSignal;
  #room: AnyRoom | undefined;
  #silentSeconds = 0;

  constructor(dropped: AbortSignal, onSilence: () => void) {
    this.#dropped = dropped;
    const timer = setInterval(() => {
      if (++this.#silentSeconds > PATIENCE[this.#room ? "live" : "connecting"]) onSilence();
      else if (this.#silentSeconds === DOUBT_SECONDS) this.#room?.ping(() => undefined);
    }, 1000);
    dropped.addEventListener("abort", () => {
      clearInterval(timer);
      this.isInDoubt.value = false;
    });
  }

  listenTo(room: AnyRoom): void {
    this.#room = room;
    // The SDK has no event for a ping from the room.
    const { events } = room.connection;
    const read = events.onmessage;
    // oxlint-disable-next-line unicorn/prefer-add-event-listener -- it is no event target
    events.onmessage = (frame): void => {
      this.#silentSeconds = 0;
      this.isInDoubt.value = false;
      read?.(frame);
    };
  }

  /**
   * A phone's socket may die in its sleep with no event. It races the API, not a timer: a slow
   * network slows both, so only a socket that loses despite its head start is given up.
   *
   * @returns the API's reply, if that won
   */
  async race<Reply>(askApi: () => Promise<Reply>): Promise<Reply | undefined> {
    if (this.isInDoubt.peek() || this.#dropped.aborted) return undefined;
    this.isInDoubt.value = true;
    this.#room?.ping(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
    const reply = this.isInDoubt.peek() ? await askApi() : undefined;
    return this.isInDoubt.peek() ? reply : undefined;
  }
}
