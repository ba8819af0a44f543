/** A real Redis on loopback. It saves nothing, so it always starts empty. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Daemon, findProgram, freePort } from "./daemon.ts";

const READERS: Record<string, (key: string) => string[]> = {
  string: (key) => ["get", key],
  hash: (key) => ["hgetall", key],
  set: (key) => ["smembers", key],
  zset: (key) => ["zrange", key, "0", "-1"],
  list: (key) => ["lrange", key, "0", "-1"],
};

/** One for each test of the enclosing `describe`. */
export function useRedis(): Redis {
  const redis = new Redis();
  before(() => redis.install());
  beforeEach(() => redis.restart());
  after(() => redis.remove());
  return redis;
}

export class Redis {
  private daemon: Daemon | undefined;
  private port = "";

  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  async install(): Promise<void> {
    this.daemon = new Daemon("SIGKILL");
    this.port = String(await freePort());
  }

  async start(): Promise<void> {
    const args = ["--bind", "127.0.0.1", "--port", this.port, "--save", ""];
    const program = findProgram("redis-server", "redis-server");
    await this.daemon?.start(program, args, /Ready to accept connections/);
  }

  async stop(): Promise<void> {
    await this.daemon?.stop();
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async remove(): Promise<void> {
    await this.daemon?.remove();
  }

  freeze(): void {
    this.daemon?.signal("SIGSTOP");
  }

  wake(): void {
    this.daemon?.signal("SIGCONT");
  }

  /** Every key with its content, and every channel, as text to search. */
  async contents(): Promise<string> {
    const lines = [await this.ask("pubsub", "channels")];
    for (const key of (await this.ask("keys", "*")).split("\n").filter(Boolean)) {
      const read = READERS[await this.ask("type", key)];
      lines.push(`${key} ${read ? await this.ask(...read(key)) : ""}`);
    }
    return lines.join("\n");
  }

  async ask(...command: string[]): Promise<string> {
    const args = ["-h", "127.0.0.1", "-p", this.port, "--raw", ...command];
    const { stdout } = await promisify(execFile)(findProgram("redis-cli", "redis-tools"), args);
    return stdout.trim();
  }
}
