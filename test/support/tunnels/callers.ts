/** People who call a server from a loopback address of their own. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as plainRequest, type IncomingMessage } from "node:http";
import { request as secureRequest } from "node:https";
import { text } from "node:stream/consumers";
import { WebSocket } from "ws";
import type { Admission, Membership } from "../../../shared/wire/protocol.ts";
import { serveCommand, type ServingCommand } from "../command.ts";
import { until } from "../until.ts";

export const ADA = { name: "Ada", age: 30 };

export class Caller {
  private readonly url: string;
  private readonly options: { localAddress: string; ca: Buffer | undefined };

  constructor(url: string, from = "127.0.0.1", certificate?: string) {
    this.url = url.replace("http://localhost", "http://127.0.0.1");
    this.options = { localAddress: from, ca: certificate ? readFileSync(certificate) : undefined };
  }

  /** A GET, or with a body a POST. The path is sent as it is. */
  async call(path: string, body?: object, headers = {}) {
    const send = this.url.startsWith("https:") ? secureRequest : plainRequest;
    const outgoing = send(this.url, {
      ...this.options,
      agent: false,
      path: new URL(this.url).pathname + path,
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", ...headers },
    }).end(body && JSON.stringify(body));
    const [response] = (await once(outgoing, "response")) as [IncomingMessage];
    return { status: response.statusCode, text: await text(response) };
  }

  /** For a call that must be granted. */
  async ask<Reply>(path: string, body?: object): Promise<Reply> {
    const reply = await this.call(path, body);
    assert.equal(reply.status, 200, reply.text);
    return JSON.parse(reply.text) as Reply;
  }

  createParty(): Promise<Membership> {
    return this.ask("api/parties", ADA);
  }

  admit({ token }: Membership): Promise<Admission> {
    return this.ask("api/connections", { token });
  }

  /** Joins by code, and waits for the lobby's first frame. */
  async join(code: string, name: string): Promise<Admission> {
    const path = `api/parties/${code}/members`;
    const admission = await this.admit(await this.ask(path, { name, age: 30 }));
    const { processId, roomId, sessionId } = admission.reservation;
    const address = `${this.url}${processId}/${roomId}?sessionId=${sessionId}`;
    const socket = new WebSocket(address, this.options);
    await once(socket, "message");
    socket.terminate();
    return admission;
  }

  /** The status of a try of a code, with every header that might pass for an address. */
  async guess(code: string, posingAs?: string): Promise<number | undefined> {
    const names = ["x-forwarded-for", "cf-connecting-ip", "x-real-ip", "true-client-ip"];
    const headers = Object.fromEntries(posingAs ? names.map((name) => [name, posingAs]) : []);
    return (await this.call(`api/parties/${code}`, undefined, headers)).status;
  }
}

/** Gives the enclosing `describe` a way to serve, and stops what each test has started. */
export function useCommands(): typeof serveCommand {
  const started: ServingCommand[] = [];
  afterEach(() => Promise.all(started.splice(0).map((server) => server.stop())));
  return async (...given) => {
    const server = await serveCommand(...given);
    started.push(server);
    return server;
  };
}

/** Waits for the command to print an address for friends: its first, or a later one. */
export async function friendsUrl({ printed }: ServingCommand, index = 0): Promise<string> {
  const find = () => [...printed.stdout.matchAll(/For your friends +(\S+)\n/g)][index]?.[1];
  await until(find, 30_000).catch(() => assert.fail(printed.stdout + printed.stderr));
  return find()!;
}

export async function warning({ printed }: ServingCommand, line: RegExp): Promise<void> {
  await until(() => line.test(printed.stderr), 30_000).catch(() =>
    assert.match(printed.stderr, line),
  );
}

/** For a server with WRONG_CODES_PER_MINUTE=2. The guesser poses as the guest, and as others. */
export async function assertToldApart(code: string, guesser: Caller, guest: Caller): Promise<void> {
  const wrong = code === "BCDFG" ? "BCDFH" : "BCDFG";
  const statuses = [];
  for (const pose of ["127.0.0.3", "127.0.0.3", "192.0.2.1", "127.0.0.1"]) {
    statuses.push(await guesser.guess(wrong, pose));
  }
  assert.deepEqual(statuses, [404, 404, 429, 429]);
  assert.equal(await guest.guess(code), 200);
}
