import assert from "node:assert/strict";
import { range } from "../../shared/lists.ts";
import type { Admission, ListedMatch } from "../../shared/wire/protocol.ts";
import { useCluster } from "../support/cluster.ts";
import { createParty, Guest, MatchTab, startRace, watch } from "../support/guests.ts";
import { until } from "../support/until.ts";
import { chatOf, finishRace, rollOnce } from "./rejoining.ts";

describe("A cluster of two nodes", () => {
  const cluster = useCluster();

  it("takes a code, a token and a watch link at either node", async () => {
    const nodes = await cluster.addTwoNodes();
    const race = await startRace(nodes[0], { fuel: "8" });
    await rollOnce(race);
    for (const [at, node] of nodes.entries()) {
      const guest = await new Guest(node, race.ada.membership).invite(`Guest ${at}`);
      await guest.lobby.do("say", { text: `From ${at}` });
      assert.deepEqual((await guest.openMatch()).state.view, race.tabs[0].state.view);
      assert.deepEqual((await watch(node, race.matchId)).state.view, race.tabs[0].state.view);
    }
    await race.ada.lobby.catchUp();
    assert.deepEqual(chatOf(race.ada), ["From 0", "From 1"]);
    await finishRace(nodes[1], race);
  });

  it("spreads the rooms that one node is asked for", async () => {
    const nodes = await cluster.addTwoNodes();
    for (const _ of range(8)) await createParty(nodes[0]);
    const counts = await Promise.all(nodes.map((node) => node.roomCount()));
    assert.deepEqual(counts, [4, 4]);
  });

  it("opens one room for a party that both nodes are asked for at once", async () => {
    const nodes = await cluster.addTwoNodes();
    const { body } = await nodes[0].post<Guest["membership"]>("api/parties", {
      name: "Ada",
      age: 30,
    });
    const guests = await Promise.all(
      range(8).map((at) => new Guest(nodes[at % 2]!, body).invite(`Guest ${at}`)),
    );
    for (const guest of guests) await guest.lobby.do("say", { text: "Here" });
    assert.equal(new Set(guests.map(({ lobby }) => lobby.room.roomId)).size, 1);
  });

  it("lists the public matches of both nodes at each", async () => {
    const nodes = await cluster.addTwoNodes();
    const races = [await startRace(nodes[0])];
    // One more room, so that the next party and its match fall the other way round.
    await createParty(nodes[0]);
    while (new Set(races.map(({ tabs }) => cluster.sidesOf(tabs[0])[0])).size < 2) {
      assert.ok(races.length < 10, "Every match went to one node");
      races.push(await startRace(nodes[races.length % 2]!));
    }
    for (const { ada } of races) await ada.lobby.do("list", { on: true });
    for (const node of nodes) {
      const { body } = await node.get<ListedMatch[]>("api/matches");
      assert.deepEqual(new Set(body.map(({ id }) => id)), new Set(races.map((it) => it.matchId)));
    }
  });

  it("shuts a removed player out of a match on the other node", async () => {
    const [node] = await cluster.addTwoNodes();
    const { ada, bo, tabs } = await startRace(node);
    assert.notEqual(cluster.sidesOf(ada.lobby)[0], cluster.sidesOf(tabs[0])[0]);
    await ada.lobby.do("remove", { memberId: bo.id });
    await until(() => !tabs[1].isOpen);
  });

  it("leads from a lobby to its match on the other node", async () => {
    const [node] = await cluster.addTwoNodes();
    const { ada, tabs, matchId } = await startRace(node);
    assert.notEqual(cluster.sidesOf(ada.lobby)[0], cluster.sidesOf(tabs[0])[0]);
    const { reservation } = await ada.lobby.room.request<object, Admission>("enter-match", {
      matchId,
    });
    const tab = await new MatchTab().takeSeat(node, reservation);
    assert.equal(await tab.roll(0), undefined);
  });

  it("counts an address's parties over both nodes", async () => {
    const nodes = await cluster.addTwoNodes(() => ({ PARTIES_PER_MINUTE: "2" }));
    const statuses: number[] = [];
    for (const node of [...nodes, ...nodes]) {
      statuses.push((await node.post("api/parties", { name: "Ada", age: 30 })).status);
    }
    assert.deepEqual(statuses, [200, 200, 429, 429]);
  });

  it("refuses ids that PostgreSQL could not hold as the caller's fault", async () => {
    const node = await cluster.addNode();
    for (const id of ["\0", "a\0b", "'; --", "🎲", "x".repeat(5000)]) {
      const path = encodeURIComponent(id);
      const replies = [
        await node.get(`api/matches/${path}`),
        await node.post(`api/matches/${path}/connections`),
        await node.get(`api/parties/${path}`),
        await node.post("api/connections", { token: `${id}.${id}` }),
        await node.post("api/connections", { token: id }),
      ];
      for (const { status } of replies) assert.ok(status >= 400 && status < 500, `${status}`);
    }
    const { lobby } = await createParty(node);
    await lobby.ask("say", { text: "a\0b" });
    await lobby.do("say", { text: "Still here" });
    assert.doesNotMatch((await node.end("SIGTERM"))!.stdout, /"level":(50|"error")/);
  });
});
