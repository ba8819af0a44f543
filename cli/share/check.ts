/** Tries a tunnel as a guest's page would, with a WebSocket to the rooms' own transport. */
import { randomUUID } from "node:crypto";
import { WebSocket } from "ws";
import type { Gate } from "../../server/http/outsiders.ts";

/** From a range that is set aside for documentation, so that nobody has it. */
const FORGED = "192.0.2.255";
const NORMAL_CLOSURE = 1000;
const LIMIT_MS = 8000;

export interface Miss {
  /** `answered`: over HTTP, with `status`. `nameless`: guests could not be told apart. */
  kind: "unreachable" | "answered" | "another-server" | "nameless";
  detail: string;
  status?: number;
}

class Answered extends Error {
  readonly status: number | undefined;

  constructor(status: number | undefined) {
    super(`HTTP ${status}`);
    this.status = status;
  }
}

/** Gives nothing if the socket came to this very server, from an address that it could not choose. */
export async function check(url: string, gate: Gate): Promise<Miss | undefined> {
  const mark = `?check=${randomUUID()}`;
  try {
    const came = await gate.whoCame(mark, () => exchangeFrames(url + mark));
    if (!came) return { kind: "another-server", detail: "another server answered" };
    if (came.address && came.address !== FORGED) return undefined;
    return { kind: "nameless", detail: "guests' addresses are not passed on" };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    if (error instanceof Answered)
      return { kind: "answered", detail: message, status: error.status };
    return { kind: "unreachable", detail: code ?? message };
  }
}

/** The transport gives a socket that names no room a second, and then closes it. Either frame will do. */
async function exchangeFrames(url: string): Promise<void> {
  const socket = new WebSocket(url, { headers: { "X-Forwarded-For": FORGED } });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("no answer")), LIMIT_MS);
      socket
        .on("open", () => socket.ping())
        .on("pong", () => resolve())
        .on("close", (code) => (code === NORMAL_CLOSURE ? resolve() : reject(new Error("cut off"))))
        .on("unexpected-response", (_request, { statusCode }) => reject(new Answered(statusCode)))
        .on("error", reject);
    });
    socket.close(NORMAL_CLOSURE);
  } catch (error) {
    socket.terminate();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
