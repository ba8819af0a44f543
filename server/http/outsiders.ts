/** Who has come through the tunnel. That is a fact of the socket, so no header can claim or deny it. */
import type { IncomingHttpHeaders, IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";

/** Finds a guest's address in what the tunnel itself has said of them. */
export type FindAddress = (headers: IncomingHttpHeaders) => string | undefined;

export interface Outsider {
  /** Missing if the tunnel has not said. */
  address: string | undefined;
}

const tunnelled = new WeakMap<Socket, FindAddress>();

export function outsiderOf({ socket, headers }: IncomingMessage): Outsider | undefined {
  const findAddress = tunnelled.get(socket);
  return findAddress && { address: findAddress(headers) };
}

/** A tunnel's way into the server. */
export class Gate {
  private readonly http: Server;

  constructor(http: Server) {
    this.http = http;
  }

  /** Takes a socket from which nothing has been read. */
  admit(socket: Socket, findAddress: FindAddress): void {
    if (!this.http.listening) return void socket.destroy();
    tunnelled.set(socket, findAddress);
    this.http.emit("connection", socket);
    socket.resume();
  }

  /** Who opened a WebSocket through the gate, with this mark in its address, while `knock` ran. */
  async whoCame(mark: string, knock: () => Promise<void>): Promise<Outsider | undefined> {
    let came: Outsider | undefined;
    const look = (request: IncomingMessage): void => {
      if (request.url?.endsWith(mark)) came = outsiderOf(request);
    };
    this.http.on("upgrade", look);
    await knock().finally(() => this.http.off("upgrade", look));
    return came;
  }
}
