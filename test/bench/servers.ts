/** Each contender in a process of its own, on loopback. */
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { JUMPS } from "../../games/space-race/rules/board.ts";
import { temporaryFolder } from "../support/folders.ts";

const PROGRAMS = {
  ours: "../../dist/cli/main.js",
  boardgame: "peers/boardgame-server.js",
  bare: "peers/bare-room.mjs",
  floor: "../../dist/bench/floor-server.js",
};

export type Contender = keyof typeof PROGRAMS;

/** What probe.js can be asked. The bare room answers for its own `ticks`. */
export type Question =
  | { kind: "usage"; collectsGarbage: boolean }
  | { kind: "watch"; port: number }
  | { kind: "gaps" }
  | { kind: "ticks" };

interface Usage {
  cpuMs: number;
  heapUsed: number;
  rss: number;
  /** Sent. */
  bytes: number;
  /** Written other than to clients. Counted on Linux alone. */
  fileBytes: number;
  at: number;
}

export class MeasuredServer {
  readonly url: string;
  private readonly child: ChildProcess;
  private readonly hasEnded = new AbortController();

  private constructor(child: ChildProcess, url: string) {
    this.child = child;
    this.url = url;
    child.once("exit", () => this.hasEnded.abort(new Error(`The server at ${url} has ended`)));
  }

  static async start(
    contender: Contender,
    dataDir = temporaryFolder(),
    variables: Record<string, string> = {},
  ): Promise<MeasuredServer> {
    const probe = new URL("probe.js", import.meta.url).href;
    const program = fileURLToPath(new URL(PROGRAMS[contender], import.meta.url));
    const child = spawn(process.execPath, ["--expose-gc", "--import", probe, program], {
      stdio: ["ignore", "pipe", "inherit", "ipc"],
      env: {
        NODE_ENV: "production",
        HOST: "127.0.0.1",
        PORT: "0",
        DATA_DIR: dataDir,
        // All the players come from one address here.
        PARTIES_PER_MINUTE: "0",
        JUMPS: JSON.stringify([...JUMPS]),
        ...variables,
      },
    });
    const port = await new Promise<string>((resolve, reject) => {
      child.once("exit", () => reject(new Error(`The ${contender} server did not start`)));
      child.stdout?.on("data", (printed) => {
        const [, found] = /http:\/\/[\w.]+:(\d+)\//.exec(String(printed)) ?? [];
        if (found) resolve(found);
      });
    });
    return new MeasuredServer(child, `http://127.0.0.1:${port}/`);
  }

  usage({ collectsGarbage = false } = {}): Promise<Usage> {
    return this.ask({ kind: "usage", collectsGarbage });
  }

  bareTicks(): Promise<{ all: number; late: number }> {
    return this.ask({ kind: "ticks" });
  }

  /** Has the server note when it sends a frame to the client with this port. */
  async watch(port: number): Promise<void> {
    await this.ask({ kind: "watch", port });
  }

  /** The times between the frames that went to the watched client while `work` ran, in ms. */
  async gapsDuring(work: () => Promise<unknown>): Promise<number[]> {
    await this.ask({ kind: "gaps" });
    await work();
    return this.ask({ kind: "gaps" });
  }

  /** What the server used while `work` ran. `cores` is its CPU time over the time that passed. */
  async during(work: () => Promise<unknown>) {
    const before = await this.usage();
    await work();
    const after = await this.usage();
    const cpuMs = after.cpuMs - before.cpuMs;
    return {
      cpuMs,
      bytes: after.bytes - before.bytes,
      fileBytes: after.fileBytes - before.fileBytes,
      cores: cpuMs / (after.at - before.at),
    };
  }

  async stop(): Promise<void> {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }

  private async ask<Answer>(question: Question): Promise<Answer> {
    this.child.send(question);
    const { signal } = this.hasEnded;
    return ((await once(this.child, "message", { signal })) as [Answer])[0];
  }
}

/** The CPU time that each server used while `work` ran. */
export async function cpuMsDuring(servers: MeasuredServer[], work: () => Promise<void>) {
  const read = () => Promise.all(servers.map(async (server) => (await server.usage()).cpuMs));
  const before = await read();
  await work();
  return (await read()).map((cpuMs, at) => cpuMs - before[at]!);
}
