import assert from "node:assert/strict";
import { useCluster, type ClusterNode } from "../support/cluster.ts";
import { createParty, Guest, playOut, startRace, watch } from "../support/guests.ts";
import { startQuidditch } from "../support/live.ts";
import { until } from "../support/until.ts";
import { chatOf, dueSeat, eventsOf, finishRace, keepTrying, rollOnce } from "./rejoining.ts";

async function untilHealth(nodes: ClusterNode[], status: number): Promise<void> {
  for (const node of nodes) await until(async () => (await node.health()) === status);
}

describe("A cluster in an outage", () => {
  const cluster = useCluster();

  it("plays on without Redis, and has every party when Redis is back empty", async () => {
    const nodes = await cluster.addTwoNodes();
    const ending = await startRace(nodes[0], { fuel: "8" });
    assert.notEqual(cluster.sidesOf(ending.ada.lobby)[0], cluster.sidesOf(ending.tabs[0])[0]);
    const running = await startRace(nodes[1]);

    await cluster.redis.stop();
    await untilHealth(nodes, 503);
    const { token } = running.ada.membership;
    assert.equal((await nodes[0].post("api/connections", { token })).status, 503);
    await running.ada.lobby.do("say", { text: "No Redis" });
    await rollOnce(running);
    await playOut(ending.tabs);

    await cluster.redis.start();
    await untilHealth(nodes, 200);
    await finishRace(nodes[0], ending);
    for (const [at, node] of nodes.entries()) {
      const guest = await new Guest(node, running.ada.membership).invite(`Guest ${at}`);
      assert.deepEqual(chatOf(guest), ["No Redis"]);
      assert.equal((await watch(node, running.matchId)).room.roomId, running.tabs[0].room.roomId);
    }
    await finishRace(nodes[1], running);
  });

  it("finds its running rooms again after Redis restarts in a blink", async () => {
    const nodes = await cluster.addTwoNodes();
    const race = await startRace(nodes[0], { fuel: "8" });
    await cluster.redis.restart();
    for (const node of nodes) {
      const { room } = await keepTrying(() => watch(node, race.matchId));
      assert.equal(room.roomId, race.tabs[0].room.roomId);
    }
    await finishRace(nodes[0], race);
  });

  it("takes a Redis that hangs, or is full, for one that is down", async () => {
    const { redis } = cluster;
    const node = await cluster.addNode();
    const race = await startRace(node);
    const limitMemory = (bytes: string) => redis.ask("config", "set", "maxmemory", bytes);
    const troubles = [
      [() => redis.freeze(), () => redis.wake()],
      [() => limitMemory("1"), () => limitMemory("0")],
    ] as const;
    for (const [begin, end] of troubles) {
      const watcher = await keepTrying(() => watch(node, race.matchId));
      await begin();
      // Colyseus writes this to Redis, and does not wait to hear how that went.
      await watcher.close();
      await untilHealth([node], 503);
      const guest = { name: "Ghost", age: 30 };
      const joining = await node.post(`api/parties/${race.ada.membership.code}/members`, guest);
      assert.equal(joining.status, 503);
      await rollOnce(race);
      await end();
      await untilHealth([node], 200);
    }
    await finishRace(node, race);
  });

  it("stops cleanly while both Redis and PostgreSQL are down", async () => {
    const node = await cluster.addNode();
    await startQuidditch(node);
    await Promise.all([cluster.redis.stop(), cluster.postgres.stop()]);
    assert.equal((await node.end("SIGTERM"))?.exitCode, 0);
  });

  it("refuses in time what it cannot store while PostgreSQL hangs, and never does it later", async () => {
    const node = await cluster.addNode();
    const ada = await createParty(node);
    const wake = await cluster.postgres.freeze();
    const say = (text: string) => ada.lobby.ask("say", { text });
    try {
      const refusals = [
        ...(await Promise.all(["One", "Two", "Three"].map(say))),
        await say("Four"),
      ];
      assert.deepEqual(new Set(refusals.map((it) => it?.code)), new Set(["not-saved"]));
    } finally {
      wake();
    }
    await until(async () => (await say("Back")) === undefined);
    assert.deepEqual(chatOf(ada), ["Back"]);
  });

  it("stops at SIGTERM although PostgreSQL hangs", async () => {
    const node = await cluster.addNode();
    const wake = await cluster.postgres.freeze();
    assert.equal((await node.end("SIGTERM").finally(wake))?.exitCode, 1);
  });

  it("refuses actions and pauses without PostgreSQL, and heals", async () => {
    const nodes = await cluster.addTwoNodes();
    const race = await startRace(nodes[0]);
    const { tabs: flying } = await startQuidditch(nodes[1]);
    await rollOnce(race);
    const [seat, shown] = [await dueSeat(race), eventsOf(race)];

    await cluster.postgres.stop();
    assert.deepEqual(await race.tabs[seat].roll(seat), { code: "not-saved" });
    assert.deepEqual(await race.ada.lobby.ask("say", { text: "Lost" }), { code: "not-saved" });
    await until(() => [race.tabs[0], flying[0]].every(({ state }) => state.pausedBy === "store"));
    for (const node of nodes) {
      assert.equal(await node.health(), 503);
      assert.equal((await node.post("api/parties", { name: "Cy", age: 30 })).status, 503);
    }
    const { tick } = flying[0].view;

    await cluster.postgres.start();
    await untilHealth(nodes, 200);
    await until(() => !race.tabs[0].state.isPaused && flying[0].view.tick > tick);
    assert.deepEqual(eventsOf(race), shown);
    await race.ada.lobby.do("say", { text: "Back" });
    assert.deepEqual(chatOf(race.ada), ["Back"]);
    await finishRace(nodes[0], race);
    await createParty(nodes[1]);
  });
});
