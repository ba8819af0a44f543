/** Sends a connection's inputs as runs. This leans on how the SDK's input handle is built. */
import type { Schema } from "@colyseus/schema";
import type { InputHandle, Room } from "@colyseus/sdk";
import type { Input } from "../../../shared/kit/live/input.ts";
import { MOST_REPEATS, type SentInput } from "../../../shared/match/sent-input.ts";

type LiveRoom = Room<unknown, Schema>;

interface Handle extends InputHandle<SentInput> {
  /** Gives the round trip in ms, or -1. */
  ackInput(number: number): number;
}

const NOWHERE = { isOpen: true, send: () => undefined } as unknown as LiveRoom["connection"];
const senders = new WeakMap<LiveRoom, InputSender>();

/** A connection has one, since a promise outlasts whoever made it. */
export function senderFor(room: LiveRoom): InputSender {
  const sender = senders.get(room) ?? new InputSender(room);
  senders.set(room, sender);
  return sender;
}

export class InputSender {
  readonly handle: Handle;
  readonly #room: LiveRoom;
  /** The number of the last input that the server may take unsent. */
  #promised = 0;
  /** Repeats that the server took before a slow page had made them. */
  #madeEarly = 0;

  constructor(room: LiveRoom) {
    this.#room = room;
    const handle = (this.handle = room.input<SentInput>() as Handle);
    const acknowledge = handle.ackInput.bind(handle);
    handle.ackInput = (number) => {
      const isEarly = handle.sentCount < number;
      for (; handle.sentCount < Math.min(number, this.#promised); this.#madeEarly++) this.#repeat();
      const roundTrip = acknowledge(number);
      return isEarly ? -1 : roundTrip;
    };
  }

  /** Call it once for each tick. */
  send({ x, y, boost }: Input): void {
    if (this.#madeEarly > 0) {
      this.#madeEarly--;
      return;
    }
    const { handle } = this;
    const { data } = handle;
    const number = handle.sentCount + 1;
    const isSame = x === data.x && y === data.y && boost === data.boost;
    if (isSame && number <= this.#promised) return this.#repeat();
    Object.assign(data, { x, y, boost, number, repeats: MOST_REPEATS });
    handle.send();
    this.#promised = number + MOST_REPEATS;
  }

  /** The handle counts it and predicts by it, as if it had been sent. */
  #repeat(): void {
    const { connection } = this.#room;
    this.#room.connection = NOWHERE;
    try {
      this.handle.send();
    } finally {
      this.#room.connection = connection;
    }
  }
}
