/** Nodes with a PostgreSQL and a Redis of their own, on loopback, and what each part spends. */
import { readFileSync } from "node:fs";
import { Redis as RedisClient } from "ioredis";
import { Client } from "pg";
import { itemAt, range, sum } from "../../shared/lists.ts";
import { findProgram, freePort } from "../support/daemon.ts";
import { Postgres, programNamed } from "../support/postgres.ts";
import { Redis } from "../support/redis.ts";
import { MeasuredServer } from "./servers.ts";

/** Only a transaction that writes is given a number. PostgreSQL's own statistics come seconds late. */
const POSTGRES_TOTALS = `SELECT
  pg_snapshot_xmax(pg_current_snapshot())::text::float8 AS commits,
  (pg_current_wal_insert_lsn() - '0/0')::float8 AS bytes,
  ARRAY(SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()) AS pids`;

/** Why this machine cannot run one, if it cannot. */
export function whyNoCluster(): string | undefined {
  if (cpuUsOf(process.pid) === 0) return "It needs Linux, to read PostgreSQL's CPU time";
  try {
    programNamed("initdb");
    findProgram("redis-server", "redis-server");
    return undefined;
  } catch {
    return "It needs PostgreSQL and Redis. On Debian: apt install postgresql redis-server";
  }
}

export class MeasuredCluster {
  private readonly postgres = new Postgres();
  private readonly redis = new Redis();
  private nodes: MeasuredServer[] = [];
  private postgresClient!: Client;
  private redisClient!: RedisClient;
  private turns = 0;

  static async start(nodes: number): Promise<MeasuredCluster> {
    const cluster = new MeasuredCluster();
    await cluster.launch(nodes);
    return cluster;
  }

  /** Each node's in turn, as a balancer would have it. */
  nextUrl(): string {
    return itemAt(this.nodes, this.turns++ % this.nodes.length).url;
  }

  /** What was spent while `work` ran. */
  async during(work: () => Promise<unknown>) {
    const before = await this.readTotals();
    await work();
    const after = await this.readTotals();
    const spent = (name: Exclude<keyof typeof after, "nodes" | "backends">) =>
      after[name] - before[name];
    const cpuOfNodes = after.nodes.map((it, at) => it - itemAt(before.nodes, at));
    // A backend ends only after ten idle seconds, so one that has gone spent next to nothing.
    const cpuOfBackends = [...after.backends].map(
      ([pid, cpuUs]) => cpuUs && cpuUs - (before.backends.get(pid) ?? 0),
    );
    return {
      busiestShare: Math.max(...cpuOfNodes) / sum(cpuOfNodes),
      seconds: spent("seconds"),
      costs: {
        NodeCpuUs: sum(cpuOfNodes),
        PostgresCpuUs: sum(cpuOfBackends),
        Queries: spent("queries"),
        Commits: spent("commits"),
        WalBytes: spent("walBytes"),
        RedisCpuUs: spent("redisCpuUs"),
        // One of them was the first reading.
        RedisCommands: spent("redisCommands") - 1,
      },
    };
  }

  /** Over all the nodes. */
  async readMetric(name: string): Promise<number> {
    const pages = this.nodes.map(async ({ url }) => (await fetch(`${url}metrics`)).text());
    const line = new RegExp(`^game_night_${name} (\\d+)`, "m");
    return sum((await Promise.all(pages)).map((page) => Number(line.exec(page)?.[1])));
  }

  async stop(): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.stop()));
    this.redisClient.disconnect();
    await this.postgresClient.end();
    await Promise.all([this.postgres.remove(), this.redis.remove()]);
  }

  private async launch(count: number): Promise<void> {
    const { postgres, redis } = this;
    await Promise.all([postgres.install(), redis.install()]);
    await Promise.all([postgres.useNewDatabase(), redis.start()]);
    const starts = range(count).map(async () => {
      const port = await freePort();
      return MeasuredServer.start("ours", undefined, {
        DATABASE_URL: postgres.url,
        REDIS_URL: redis.url,
        PORT: String(port),
        NODE_ADDRESS: `127.0.0.1:${port}`,
      });
    });
    this.nodes = await Promise.all(starts);
    this.redisClient = new RedisClient(redis.url);
    this.postgresClient = new Client(postgres.url);
    await this.postgresClient.connect();
  }

  private async readTotals() {
    const [queries, usages, info, { rows }] = await Promise.all([
      this.readMetric("store_latency_seconds_count"),
      Promise.all(this.nodes.map((node) => node.usage())),
      this.redisClient.info(),
      this.postgresClient.query<{ commits: number; bytes: number; pids: number[] }>(
        POSTGRES_TOTALS,
      ),
    ]);
    const { commits, bytes, pids } = itemAt(rows, 0);
    const ofRedis = (name: string) => Number(new RegExp(`^${name}:(.+)`, "m").exec(info)?.[1]);
    return {
      seconds: performance.now() / 1000,
      nodes: usages.map(({ cpuMs }) => cpuMs * 1000),
      backends: new Map(pids.map((pid) => [pid, cpuUsOf(pid)])),
      queries,
      commits,
      walBytes: bytes,
      redisCpuUs: (ofRedis("used_cpu_user") + ofRedis("used_cpu_sys")) * 1e6,
      redisCommands: ofRedis("total_commands_processed"),
    };
  }
}

/** 0 for a process that has ended. `stat` would round each backend's time down to 10 ms. */
function cpuUsOf(pid: number): number {
  try {
    return Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8")) / 1000;
  } catch {
    return 0;
  }
}
