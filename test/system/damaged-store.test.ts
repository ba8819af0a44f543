import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import type { Membership } from "../../shared/wire/protocol.ts";
import { useCluster } from "../support/cluster.ts";
import { runCommand } from "../support/command.ts";

const NAMED = /The database is damaged \(invalid page.*restore a backup/g;

describe("A damaged PostgreSQL", () => {
  const cluster = useCluster();
  const { postgres } = cluster;

  async function overwrite(table: string): Promise<void> {
    await postgres.sql("CHECKPOINT");
    const [file] = await postgres.sql<{ path: string }>(
      `SELECT current_setting('data_directory') || '/' || pg_relation_filepath('${table}') AS path`,
    );
    await postgres.stop();
    writeFileSync(file!.path, readFileSync(file!.path).fill(0xff));
    await postgres.start();
  }

  it("is named when a query meets it, by /healthz too, and at the start", async () => {
    const node = await cluster.addNode({ REDIS_URL: "" });
    const { body } = await node.post<Membership>("api/parties", { name: "Ada", age: 30 });
    await overwrite("parties");
    for (const { status, body: reply } of [
      await node.get(`api/parties/${body.code}`),
      await node.post("api/connections", { token: body.token }),
    ]) {
      assert.deepEqual([status, reply.refusal], [503, { code: "damaged-store" }]);
    }
    const health = await node.get("healthz");
    assert.deepEqual([health.status, health.body], [503, { status: "store-damaged" }]);
    assert.equal((await node.end("SIGTERM"))!.stdout.match(NAMED)?.length, 1);

    await overwrite("kysely_migration");
    const { exitCode, stderr } = await runCommand([], { DATABASE_URL: postgres.url, PORT: "0" });
    assert.equal(exitCode, 2);
    assert.match(stderr, NAMED);
  });
});
