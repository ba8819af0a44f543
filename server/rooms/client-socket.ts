/** A client's WebSocket, below Colyseus. This leans on how that and `ws` are built. */
import type { Socket } from "node:net";
import { ClientState, CloseCode, Protocol, type Client, type Room } from "@colyseus/core";
import type { SentInput } from "../../shared/match/sent-input.ts";
import { asSendersFault, isOpen } from "./colyseus.ts";
import { InputQueue } from "./live/input-queue.ts";

const MOST_UNSENT_BYTES = 512 * 1024;

/**
 * The first bytes of the frames that a client has a use for. Colyseus knows more, and would loop for
 * ever on a garbled batch of unreliable inputs.
 */
const FRAME_KINDS = new Set<number | undefined>([
  Protocol.JOIN_ROOM,
  Protocol.LEAVE_ROOM,
  Protocol.PING,
  Protocol.ROOM_DATA,
  Protocol.ROOM_REQUEST,
  Protocol.ROOM_INPUT_RELIABLE,
]);

/** From RFC 6455: the first byte of a whole frame. */
const BINARY = 0x82;
const PING = Buffer.of(0x89, 0);
/** A page cannot see a WebSocket's pings, so on a quiet connection it is sent one of Colyseus's too. */
const PING_FOR_PAGE = Buffer.concat([PING, framed(Uint8Array.of(Protocol.PING))]);

interface Reader {
  _allowSynchronousEvents: boolean;
  _bufferedBytes: number;
  /** Both are 0 between messages. */
  _state: number;
  _fragmented: number;
  write(chunk: Buffer): boolean;
}

/** From RFC 6455: a client's short frame has this bit in its length, and then four bytes of mask. */
const MASKED = 0x80;
const HEADER_BYTES = 6;
const LONGEST_SHORT = 125;
/** Beyond a queue this long, inputs go by way of Colyseus, which counts them and drops a flood. */
const MOST_UNCOUNTED = 4;

export class ClientSocket {
  private readonly client: Client;
  private readonly socket: Socket;
  private largestFrame = 0;
  private isAwaitingAnswer = false;
  private hasSent = false;
  private hasHeard = true;

  constructor(client: Client, clock: Room["clock"]) {
    this.client = client;
    this.socket = (client.ref as unknown as { _socket: Socket })["_socket"];
    client.raw = (message, _options, onSent) => this.send(message, onSent);
    this.listen(clock);
  }

  /** Drops a client that has not been heard since the beat before, or has still not joined. */
  beat(): void {
    if (!this.hasHeard) this.socket.destroy();
    else if (isOpen(this.client)) this.socket.write(this.hasSent ? PING : PING_FOR_PAGE);
    this.hasHeard = this.hasSent = false;
  }

  /**
   * Nearly every input arrives by itself, as one whole frame. That goes straight to the queue,
   * since the way through `ws` and Colyseus costs more than the tick that it steers.
   */
  takeOverInputs(): void {
    const { client, reader } = this;
    const sink = new InputSink(client);
    Reflect.set(client, "_inputBuffer", sink);
    const write = reader.write.bind(reader);
    reader.write = (chunk) => {
      const mayPass = client.state === ClientState.JOINED && sink.queue.size < MOST_UNCOUNTED;
      if (!mayPass || !isBetweenMessages(reader) || !isLoneInput(chunk)) return write(chunk);
      this.hasHeard = true;
      sink.read(unmasked(chunk, 1));
      return true;
    };
  }

  private get reader(): Reader {
    return Reflect.get(this.client.ref, "_receiver") as Reader;
  }

  private send(message: Uint8Array, onSent?: () => void): void {
    const { socket } = this;
    if (!isOpen(this.client)) return onSent?.();
    // One that has stopped reading is dropped. A whole state can be larger than any backlog.
    this.largestFrame = Math.max(this.largestFrame, message.length);
    if (socket.writableLength > MOST_UNSENT_BYTES + this.largestFrame) return void socket.destroy();
    if (this.isAwaitingAnswer) {
      // The patch that a request brings about, and its answer, share one write.
      this.isAwaitingAnswer = false;
      socket.cork();
      process.nextTick(() => socket.uncork());
    }
    this.hasSent = true;
    socket.write(framed(message), onSent);
  }

  /**
   * The limit on messages is reset by the room's clock, which has no timer here, so each frame
   * winds it on. A frame that makes the decoder throw costs its sender the connection; uncaught,
   * it would end the process.
   */
  private listen(clock: Room["clock"]): void {
    const { ref } = this.client;
    const emit = ref.emit.bind(ref);
    const { reader } = this;
    ref.emit = (event, ...details: unknown[]) => {
      this.hasHeard ||= !this.isJoining;
      if (event !== "message" && event !== "error") return emit(event, ...details);
      const kind = (details[0] as Uint8Array)[0];
      if (event === "message" && !this.accepts(kind)) return this.drop();
      this.hasHeard = true;
      this.isAwaitingAnswer ||= kind === Protocol.ROOM_REQUEST;
      // Only a backlog is read one a turn, and not one of inputs, which would fall ever further behind.
      const isUrgent = kind === Protocol.ROOM_INPUT_RELIABLE;
      reader["_allowSynchronousEvents"] = isUrgent || reader["_bufferedBytes"] === 0;
      try {
        clock.tick();
        return asSendersFault(() => emit(event, ...details));
      } catch {
        return this.drop();
      }
    };
  }

  /** Until a client says that it has joined, Colyseus keeps all that is for it, without limit. */
  private get isJoining(): boolean {
    return this.client.state === ClientState.JOINING;
  }

  private accepts(kind: number | undefined): boolean {
    return this.isJoining ? kind === Protocol.JOIN_ROOM : FRAME_KINDS.has(kind);
  }

  private drop(): true {
    this.client.leave(CloseCode.WITH_ERROR);
    return true;
  }
}

/**
 * Stands in for a client's input buffer, which would keep a costly copy of each input, and acknowledge
 * messages rather than ticks. The room must give `number` as its `seqField`.
 */
class InputSink {
  readonly queue = new InputQueue();
  private readonly decoded: SentInput;
  private readonly decoder: { decode(bytes: Uint8Array): unknown };

  constructor(client: Client) {
    this.decoded = Reflect.get(client, "_input") as SentInput;
    this.decoder = Reflect.get(client, "_inputDecoder") as InputSink["decoder"];
  }

  get ackSeq(): number {
    return this.queue.taken;
  }

  /** Colyseus asks this of each input that it has decoded, and leaves it at that if told no. */
  accept(): false {
    this.queue.add(this.decoded);
    return false;
  }

  /** As Colyseus would, which ignores an input that it cannot decode. */
  read(bytes: Uint8Array): void {
    try {
      this.decoder.decode(bytes);
    } catch {
      return;
    }
    if (typeof this.decoded.number === "number") this.accept();
  }

  clear(): void {}
}

const NOBODYS_INPUTS = new InputQueue();

/** With no client, or one that is still on its way in, it is empty. */
export function inputsOf(client: Client | undefined): InputQueue {
  return (client as { _inputBuffer?: InputSink })?.["_inputBuffer"]?.queue ?? NOBODYS_INPUTS;
}

function isBetweenMessages(reader: Reader): boolean {
  return reader["_state"] === 0 && reader["_fragmented"] === 0 && reader["_bufferedBytes"] === 0;
}

function isLoneInput(chunk: Buffer): boolean {
  const length = chunk.length - HEADER_BYTES;
  if (length < 1 || length > LONGEST_SHORT) return false;
  const isWhole = chunk[0] === BINARY && chunk[1] === MASKED + length;
  return isWhole && unmaskedAt(chunk, 0) === Protocol.ROOM_INPUT_RELIABLE;
}

/** A short frame's message, from this byte on. */
function unmasked(frame: Buffer, start: number): Uint8Array {
  const message = new Uint8Array(frame.length - HEADER_BYTES - start);
  for (let at = 0; at < message.length; at++) message[at] = unmaskedAt(frame, start + at);
  return message;
}

function unmaskedAt(frame: Buffer, at: number): number {
  return (frame[HEADER_BYTES + at] as number) ^ (frame[2 + (at % 4)] as number);
}

/**
 * The encoder writes every patch into one buffer, so a socket that is behind needs a copy. With
 * the frame's header in front, that copy is one plain write, where `ws` would gather two.
 */
function framed(message: Uint8Array): Buffer {
  const { length } = message;
  const start = length < 126 ? 2 : length < 0x1_0000 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = BINARY;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.set(message, start);
  return frame;
}
