/** Nodes of the built command, on a real PostgreSQL and a real Redis. */
import assert from "node:assert/strict";
import { serveCommand, type Ending, type ServingCommand } from "./command.ts";
import { freePort } from "./daemon.ts";
import { usePostgres, type Postgres } from "./postgres.ts";
import { useRedis, type Redis } from "./redis.ts";
import { TestServer } from "./server.ts";
import type { Tab } from "./tabs.ts";

type Variables = Record<string, string>;

/** Gives each test of the enclosing `describe` empty databases, and ends the nodes that it adds. */
export function useCluster(): Cluster {
  const cluster = new Cluster(usePostgres(), useRedis());
  afterEach(async function () {
    const printed = await cluster.killAll();
    if (this.currentTest?.isFailed()) console.log(printed);
  });
  return cluster;
}

export class Cluster {
  readonly postgres: Postgres;
  readonly redis: Redis;
  private readonly nodes: ClusterNode[] = [];

  constructor(postgres: Postgres, redis: Redis) {
    this.postgres = postgres;
    this.redis = redis;
  }

  get variables(): Variables {
    return { DATABASE_URL: this.postgres.url, REDIS_URL: this.redis.url };
  }

  async addNode(variables: Variables = {}): Promise<ClusterNode> {
    const node = new ClusterNode(await freePort(), { ...this.variables, ...variables });
    this.nodes.push(node);
    await node.launch();
    return node;
  }

  /** At the same moment, so that they race to set the database up. */
  addTwoNodes(variablesOf = (_number: number): Variables => ({})) {
    return Promise.all([this.addNode(variablesOf(1)), this.addNode(variablesOf(2))]);
  }

  /** The node that runs a tab's room, and the other one. */
  sidesOf(tab: Tab<unknown>): [owner: ClusterNode, other: ClusterNode] {
    const port = Number(new URL(tab.room.connection.url ?? "").port);
    const owner = this.nodes.find((node) => node.port === port);
    const other = this.nodes.find((node) => node !== owner);
    assert.ok(owner && other);
    return [owner, other];
  }

  /** @returns all that they have printed */
  async killAll(): Promise<string> {
    const nodes = this.nodes.splice(0);
    await Promise.all(nodes.map((node) => node.end("SIGKILL")));
    return nodes.map(({ printed }) => printed).join("\n");
  }
}

/** Guests use it as they do a server in the test's own process, but it has no file to look into. */
export class ClusterNode extends TestServer {
  readonly port: number;
  printed = "";
  private readonly variables: Variables;
  private command: ServingCommand | undefined;

  constructor(port: number, variables: Variables) {
    super();
    this.port = port;
    this.url = `http://127.0.0.1:${port}/`;
    this.variables = { ...variables, PORT: String(port) };
  }

  async launch(): Promise<void> {
    this.command = await serveCommand(this.variables);
  }

  async end(signal: "SIGTERM" | "SIGKILL"): Promise<Ending | undefined> {
    const ending = await this.command?.stop(signal);
    this.command = undefined;
    if (ending) this.printed += ending.stdout + ending.stderr;
    return ending;
  }

  freeze(): void {
    this.command?.signal("SIGSTOP");
  }

  wake(): void {
    this.command?.signal("SIGCONT");
  }

  async health(): Promise<number> {
    return (await this.get("healthz")).status;
  }

  async roomCount(): Promise<number> {
    const metrics = await (await fetch(`${this.url}metrics`)).text();
    return Number(/^game_night_rooms (\d+)/m.exec(metrics)?.[1]);
  }
}
