/** A real PostgreSQL on loopback. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Client } from "pg";
import { Daemon, findProgram, freePort } from "./daemon.ts";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

/** One for the enclosing `describe`, with an empty database for each test. */
export function usePostgres(): Postgres {
  const postgres = new Postgres();
  before(() => postgres.install());
  beforeEach(() => postgres.useNewDatabase());
  after(() => postgres.remove());
  return postgres;
}

export class Postgres {
  private daemon: Daemon | undefined;
  private port = 0;
  private databases = 0;

  /** Of the latest database. */
  get url(): string {
    return this.urlOf(`night_${this.databases}`);
  }

  async install(): Promise<void> {
    // Its immediate shutdown: connections are cut, and the next start recovers as from a crash.
    this.daemon = new Daemon("SIGQUIT");
    this.port = await freePort();
    const flags = ["--auth=trust", "--username=night", "--encoding=UTF8", "--no-locale"];
    await this.daemon.run(programNamed("initdb"), [...flags, "--no-sync", "data"]);
  }

  async start(): Promise<void> {
    const settings = [
      "listen_addresses=127.0.0.1",
      `port=${this.port}`,
      "unix_socket_directories=",
      "shared_buffers=16MB",
      // No test cuts the power.
      "fsync=off",
    ];
    const args = ["-D", "data", ...settings.flatMap((setting) => ["-c", setting])];
    await this.daemon?.start(programNamed("postgres"), args, /ready to accept connections/);
  }

  async stop(): Promise<void> {
    await this.daemon?.stop();
  }

  /** Makes it hang, with its connections open. Returns a way to wake it. */
  async freeze(): Promise<() => void> {
    const others =
      "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()";
    const backends = await this.sql<{ pid: number }>(others);
    const signal = (name: NodeJS.Signals) => {
      this.daemon?.signal(name);
      for (const { pid } of backends) process.kill(pid, name);
    };
    signal("SIGSTOP");
    return () => signal("SIGCONT");
  }

  async remove(): Promise<void> {
    await this.daemon?.remove();
  }

  async useNewDatabase(): Promise<void> {
    await this.start();
    await query(this.urlOf("postgres"), `CREATE DATABASE night_${++this.databases}`);
  }

  /** Runs a statement behind the server's back. */
  sql<Row = object>(statement: string): Promise<Row[]> {
    return query(this.url, statement);
  }

  private urlOf(database: string): string {
    return `postgres://night@127.0.0.1:${this.port}/${database}`;
  }
}

async function query<Row>(url: string, statement: string): Promise<Row[]> {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows as Row[];
  } finally {
    await client.end();
  }
}

export function programNamed(name: string): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const newestFirst = versions.toSorted((a, b) => Number(b) - Number(a));
  const folders = newestFirst.map((version) => join(DEBIAN_VERSIONS, version, "bin"));
  return findProgram(name, "postgresql", folders);
}
