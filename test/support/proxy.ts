/** A loopback TCP proxy that stands for a poor network. */
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

interface Wire {
  ends: [near: Socket, far: Socket];
  isWebSocket: boolean;
  isDead: boolean;
}

export interface Lag {
  /** Each way. */
  delayMs: number;
  /** Each piece of data comes up to this much sooner or later, but never out of order. */
  jitterMs: number;
}

export class PoorNetwork {
  /** What has come down its WebSockets, with their framing. */
  bytesReceived = 0;
  /** As some proxies do, it lets HTTP through and hangs up on each new WebSocket. */
  barsSockets = false;
  /** Ends in a slash. */
  url = "";
  private readonly wires: Wire[] = [];
  private readonly server = createServer({ noDelay: true }, (near) => this.join(near));
  private readonly lag: Lag | undefined;
  private farPort = 0;

  constructor(lag?: Lag) {
    this.lag = lag;
  }

  /** How many WebSockets have been opened through it. */
  get socketCount(): number {
    return this.wires.filter((wire) => wire.isWebSocket).length;
  }

  async start(farUrl: string): Promise<this> {
    this.farPort = Number(new URL(farUrl).port);
    await once(this.server.listen(0, "127.0.0.1").unref(), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
    return this;
  }

  /** The open WebSockets carry nothing more, and neither end is told. Returns a way to close them. */
  silence(): () => void {
    const silenced = this.wires.filter((wire) => wire.isWebSocket);
    for (const wire of silenced) wire.isDead = true;
    return () => silenced.forEach(cut);
  }

  stop(): void {
    this.server.close();
    this.wires.forEach(cut);
  }

  private join(near: Socket): void {
    const far = connect({ port: this.farPort, host: "127.0.0.1", noDelay: true });
    const wire: Wire = { ends: [near, far], isWebSocket: false, isDead: false };
    this.wires.push(wire);
    near.once("data", (head) => {
      wire.isWebSocket = /upgrade: websocket/i.test(String(head));
      if (wire.isWebSocket && this.barsSockets) cut(wire);
    });
    far.on("data", ({ length }) => (this.bytesReceived += wire.isWebSocket ? length : 0));
    this.carry(wire, near, far);
    this.carry(wire, far, near);
  }

  private carry(wire: Wire, from: Socket, to: Socket): void {
    let queue = Promise.resolve();
    const later = (deliver: () => void) => {
      const { delayMs = 0, jitterMs = 0 } = this.lag ?? {};
      const arrival = delayMs > 0 && pause(delayMs + jitterMs * (2 * Math.random() - 1));
      queue = Promise.all([queue, arrival]).then(() => (wire.isDead ? undefined : deliver()));
    };
    from.on("data", (data) => later(() => to.write(data)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => undefined);
  }
}

function cut({ ends }: Wire): void {
  for (const end of ends) end.destroy();
}
