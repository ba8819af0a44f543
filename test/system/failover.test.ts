import assert from "node:assert/strict";
import { range } from "../../shared/lists.ts";
import { useCluster, type ClusterNode } from "../support/cluster.ts";
import { createParty, playOut, ROLL, startRace, type Guest } from "../support/guests.ts";
import { openLive, startQuidditch, type LiveTab } from "../support/live.ts";
import { until } from "../support/until.ts";
import { chatOf, dueSeat, eventsOf, FAILOVER_MS, finishRace, keepTrying } from "./rejoining.ts";
import { rejoinParty, rejoinRace, rollOnce } from "./rejoining.ts";

/** Fails if it takes longer than is promised, and prints how long it took. */
async function inTime<Value>(comeBack: () => Promise<Value>): Promise<Value> {
  const start = performance.now();
  const value = await comeBack();
  const ms = performance.now() - start;
  console.log(`    back after ${(ms / 1000).toFixed(1)} s`);
  assert.ok(ms < FAILOVER_MS);
  return value;
}

function rejoinLive(node: ClusterNode, matchId: string, guests: Guest[]): Promise<LiveTab[]> {
  return Promise.all(guests.map((guest) => keepTrying(() => openLive(node, matchId, guest))));
}

describe("A cluster that loses a node", () => {
  const cluster = useCluster();

  it("goes on with a killed node's party and matches, and keeps nothing of it in Redis", async () => {
    // Alone at first, so that it runs every room.
    const doomed = await cluster.addNode();
    const before = await startRace(doomed);
    const live = await startQuidditch(doomed);
    const forgotten = await createParty(doomed);
    const survivor = await cluster.addNode();
    await until(() => live.tabs[0].view.tick > 100);

    const { processId } = /\/(?<processId>[^/]+)\/[^/]+\?/.exec(
      before.ada.lobby.room.connection.url ?? "",
    )!.groups!;
    const rooms = [before.ada.lobby, before.tabs[0], live.tabs[0], forgotten.lobby];
    const traces = [processId!, ...rooms.map(({ room }) => room.roomId)];
    const tracesLeft = async () => {
      const contents = await cluster.redis.contents();
      return traces.filter((trace) => contents.includes(trace));
    };
    assert.deepEqual(await tracesLeft(), traces);

    for (const _ of range(3)) await rollOnce(before);
    await before.ada.lobby.do("say", { text: "Acknowledged" });
    // This roll is on its way as the node dies, and is sent again afterwards.
    const seat = await dueSeat(before);
    const { decision } = before.tabs[seat].state.seats[seat]!;
    const shown = eventsOf(before);
    before.tabs[seat].room.send("act", { decision, action: ROLL });
    await doomed.end("SIGKILL");
    const [race, flying] = await inTime(() =>
      Promise.all([
        rejoinRace(survivor, before),
        rejoinLive(survivor, live.matchId, [live.ada, live.bo]),
      ]),
    );

    assert.deepEqual(chatOf(race.ada), ["Acknowledged"]);
    assert.deepEqual(eventsOf(race).slice(0, shown.length), shown);
    await race.tabs[seat].ask("act", { decision, action: ROLL });
    assert.equal(race.tabs[seat].state.seats[seat]?.decision, decision + 1);
    await finishRace(survivor, race);

    const lastShown = live.tabs[0].view.tick;
    assert.ok(lastShown - flying[0]!.view.tick <= 60);
    for (const tab of flying) tab.sit();
    await until(() => flying[0]!.view.tick > lastShown + 10);
    await until(async () => (await tracesLeft()).length === 0);
  });

  it("brings a result to a party whose node was killed as the match ended", async () => {
    const [node] = await cluster.addTwoNodes();
    const before = await startRace(node, { fuel: "8" });
    const [doomed, survivor] = cluster.sidesOf(before.ada.lobby);
    assert.equal(cluster.sidesOf(before.tabs[0])[0], survivor);
    await doomed.end("SIGKILL");
    await playOut(before.tabs);
    const ada = await inTime(() => rejoinParty(survivor, before.ada));
    await finishRace(survivor, { ...before, ada });
  });

  it("lets a node that was frozen write nothing when it wakes, and then takes it back", async () => {
    const sleeper = await cluster.addNode();
    const stale = await startRace(sleeper);
    const live = await startQuidditch(sleeper);
    const other = await cluster.addNode();
    await rollOnce(stale);
    await until(() => live.tabs[0].view.tick > 20);
    const seat = await dueSeat(stale);

    sleeper.freeze();
    // These wait in its sockets, and it has ticks that it has not flushed.
    const answers = Promise.allSettled([
      stale.tabs[seat].room.request("act", {
        decision: stale.tabs[seat].state.seats[seat]?.decision,
        action: ROLL,
      }),
      stale.ada.lobby.room.request("say", { text: "Stale" }),
    ]);
    const [race] = await inTime(() =>
      Promise.all([rejoinRace(other, stale), rejoinLive(other, live.matchId, [live.ada])]),
    );
    const rows = () =>
      Promise.all(
        ["chat", "log", "matches"].map((table) =>
          cluster.postgres.sql(`SELECT * FROM ${table} ORDER BY 1, 2`),
        ),
      );
    const before = await rows();

    sleeper.wake();
    const outcomes = (await answers).map(({ status }) => status);
    assert.deepEqual(outcomes, ["rejected", "rejected"]);
    // Nobody has asked for the live game's party, so that is still its own.
    await until(async () => (await sleeper.roomCount()) === 1, 5000);
    assert.deepEqual(await rows(), before);
    await live.ada.lobby.do("say", { text: "Still here" });
    await finishRace(other, race);
    await until(async () => cluster.sidesOf((await createParty(other)).lobby)[0] === sleeper);
  });

  it("loses nothing in a rolling restart, not even a tick", async () => {
    const nodes = await cluster.addTwoNodes();
    let race = await rejoinRace(nodes[0], await startRace(nodes[0]));
    const live = await startQuidditch(nodes[0]);
    let flying: readonly LiveTab[] = live.tabs;

    for (const [at, node] of nodes.entries()) {
      const other = nodes[1 - at]!;
      const { tick } = flying[0]!.view;
      await until(() => flying[0]!.view.tick > tick + 20);
      await rollOnce(race);
      await race.ada.lobby.do("say", { text: `Before ${at}` });
      const shown = eventsOf(race);

      assert.equal((await node.end("SIGTERM"))?.exitCode, 0);
      const lastShown = flying[0]!.view.tick;
      [race, flying] = await inTime(() =>
        Promise.all([
          rejoinRace(other, race),
          rejoinLive(other, live.matchId, [live.ada, live.bo]),
        ]),
      );
      assert.deepEqual(eventsOf(race), shown);
      assert.ok(flying[0]!.view.tick >= lastShown);
      for (const tab of flying) tab.sit();
      await node.launch();
    }

    assert.deepEqual(chatOf(race.ada), ["Before 0", "Before 1"]);
    await finishRace(nodes[1], race);
    assert.doesNotMatch(await cluster.killAll(), /"level":(50|"error")/);
  });
});
