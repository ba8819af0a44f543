import { Decoder, Encoder, type Schema } from "@colyseus/schema";
import { Mirror } from "../shared/wire/mirror.ts";

/** A room's state and a client's copy, with the real encoder and decoder between them. */
export class Wire {
  private readonly State: new () => Schema;
  private readonly encoder: Encoder<Schema>;
  private readonly mirror: Mirror;
  private readonly decoder: Decoder<Schema>;

  constructor(State: new () => Schema) {
    this.State = State;
    this.encoder = new Encoder(new State());
    this.mirror = new Mirror(this.encoder.state);
    this.decoder = new Decoder(new State());
  }

  /** Mirrors the view, sends the patch, and returns its size in bytes. */
  send(view: object): number {
    this.mirror.show(view);
    const patch = this.encoder.encode();
    this.decoder.decode(patch);
    this.encoder.discardChanges();
    return patch.length;
  }

  get received(): unknown {
    return this.decoder.state.toJSON();
  }

  /** What a client gets that joins now. */
  get receivedLate(): unknown {
    const decoder = new Decoder(new this.State());
    decoder.decode(this.encoder.encodeAll());
    return decoder.state.toJSON();
  }
}
