import assert from "node:assert/strict";
import { useCluster } from "../support/cluster.ts";
import { runCommand } from "../support/command.ts";
import { freePort } from "../support/daemon.ts";
import { startRace } from "../support/guests.ts";
import { until } from "../support/until.ts";
import { eventsOf, finishRace, rejoinRace, rollOnce } from "./rejoining.ts";

const NO_REDIS = { REDIS_URL: "" };

describe("Starting on PostgreSQL", () => {
  const cluster = useCluster();

  async function assertRefused(variables: Record<string, string>, cause: RegExp): Promise<void> {
    const { exitCode, stdout, stderr } = await runCommand([], {
      ...cluster.variables,
      ...variables,
    });
    assert.equal(exitCode, 2, stdout + stderr);
    assert.match(stderr, /^.+\n$/);
    assert.match(stderr, cause);
    assert.doesNotMatch(stdout + stderr, /hunter2/);
  }

  it("serves one server without Redis, which takes up its match after a kill", async () => {
    const node = await cluster.addNode(NO_REDIS);
    const before = await startRace(node);
    await rollOnce(before);
    await node.end("SIGKILL");
    await node.launch();
    const race = await rejoinRace(node, before);
    assert.deepEqual(eventsOf(race), eventsOf(before));
    await finishRace(node, race);
  });

  it("refuses a second server without Redis, even after an outage", async () => {
    await cluster.addNode(NO_REDIS);
    await cluster.postgres.stop();
    await cluster.postgres.start();
    const locks = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory'";
    await until(async () => (await cluster.postgres.sql(locks)).length > 0);
    await assertRefused(NO_REDIS, /REDIS_URL/);
  });

  it("refuses a server without Redis beside a cluster", async () => {
    await cluster.addNode();
    await assertRefused(NO_REDIS, /REDIS_URL/);
  });

  it("refuses Redis without PostgreSQL", () => assertRefused({ DATABASE_URL: "" }, /DATABASE_URL/));

  it("refuses a node behind a proxy that has no address of its own", () =>
    assertRefused({ PUBLIC_URL: "https://games.example.com/games/" }, /NODE_ADDRESS/));

  it("refuses a PostgreSQL or a Redis that it cannot reach, and prints no password", async () => {
    const nowhere = `night:hunter2@127.0.0.1:${await freePort()}`;
    await assertRefused({ DATABASE_URL: `postgres://${nowhere}/night` }, /DATABASE_URL/);
    await assertRefused({ REDIS_URL: `redis://${nowhere}` }, /REDIS_URL/);
  });

  it("refuses a Redis that takes no writes", async () => {
    await cluster.redis.ask("config", "set", "maxmemory", "1");
    await assertRefused({}, /OOM.*REDIS_URL/);
  });

  it("refuses a database from a newer version", async () => {
    await (await cluster.addNode()).end("SIGTERM");
    await cluster.postgres.sql("INSERT INTO kysely_migration VALUES ('999-future', '2099')");
    await assertRefused({}, /newer version/);
  });
});
