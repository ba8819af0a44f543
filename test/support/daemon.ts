/** A system program that a test runs for itself, in a folder of its own and never as root. */
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { until } from "./until.ts";

const NOBODY = 65_534;

export class Daemon {
  readonly folder = mkdtempSync(join(tmpdir(), "game-night-daemon-"));
  private readonly stopSignal: NodeJS.Signals;
  private readonly user: { uid: number; gid: number } | undefined;
  private child: ChildProcess | undefined;

  /**
   * @param stopSignal ends it at once, with any processes that it has started
   * @param id of the user and group to run as in place of root, which PostgreSQL refuses
   */
  constructor(stopSignal: NodeJS.Signals, id = NOBODY) {
    this.stopSignal = stopSignal;
    this.user = process.getuid?.() === 0 ? { uid: id, gid: id } : undefined;
    if (this.user) chownSync(this.folder, id, id);
    process.once("exit", this.abandon);
  }

  /** Runs a program that prepares the folder. */
  async run(program: string, args: string[]): Promise<void> {
    await promisify(execFile)(program, args, { cwd: this.folder, ...this.user });
  }

  /** Resolves once it has printed that it is ready. */
  async start(program: string, args: string[], ready: RegExp): Promise<void> {
    if (this.child) return;
    const child = spawn(program, args, { cwd: this.folder, env: { LC_ALL: "C" }, ...this.user });
    this.child = child;
    child.once("close", () => (this.child = undefined));
    let printed = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => (printed += text));
    }
    await until(() => ready.test(printed) || !this.child, 30_000);
    if (!this.child) throw new Error(`${program} did not start: ${printed}`);
  }

  async stop(): Promise<void> {
    if (this.child?.kill(this.stopSignal)) await once(this.child, "close");
  }

  /** For a signal that does not end it. */
  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  /** Stops it for good. */
  async remove(): Promise<void> {
    await this.stop();
    process.off("exit", this.abandon);
    this.abandon();
  }

  private readonly abandon = (): void => {
    this.child?.kill(this.stopSignal);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  };
}

/** Looks on the PATH, and then in the folders where Debian keeps what is not on it. */
export function findProgram(name: string, debianPackage: string, folders: string[] = []): string {
  const places = [...(process.env.PATH ?? "").split(delimiter), ...folders];
  const found = places.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (!found) throw new Error(`This test needs ${name}. On Debian: apt install ${debianPackage}`);
  return found;
}

const handedOut = new Set<number>();

/** Below the range of outgoing connections, one of which could take it during a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const wanted = 20_000 + Math.floor(Math.random() * 10_000);
    if (handedOut.has(wanted)) continue;
    handedOut.add(wanted);
    const probe = createServer().listen(wanted, "127.0.0.1");
    try {
      await once(probe, "listening");
    } catch {
      continue;
    }
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), "close");
    return port;
  }
}
