import assert from "node:assert/strict";
import { Client } from "@colyseus/sdk";
import { MAX_WATCHERS } from "../../shared/limits.ts";
import { range } from "../../shared/lists.ts";
import type { Admission, Membership } from "../../shared/wire/protocol.ts";
import { createParty, playOut, startRace, watch } from "../support/guests.ts";
import { reserveUnused } from "../support/reservations.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const FULL = [503, { code: "server-full" }];

describe("A server's capacity", () => {
  const server = useServer();

  async function connect(path: string, token?: string) {
    const { status, body } = await server.post(path, { token });
    return [status, body.refusal];
  }

  it("ends at MAX_CONNECTIONS, until somebody leaves", async () => {
    await server.restart({ maxConnections: "5" });
    const { tabs, matchId } = await startRace(server);
    const watcher = await watch(server, matchId);
    const path = `api/matches/${matchId}/connections`;
    assert.deepEqual(await connect(path), FULL);
    assert.equal(await tabs[0].roll(0), undefined);
    await watcher.close();
    await until(async () => (await connect(path))[0] === 200);
  });

  it("is held by no reservation, and lets in no more of a burst than there is room for", async () => {
    await server.restart({ maxConnections: "6" });
    const { matchId } = await startRace(server);
    const path = `api/matches/${matchId}/connections`;
    const replies = await Promise.all(range(10).map(() => server.post<Admission>(path)));
    assert.ok(replies.every(({ status }) => status === 200));
    const arrivals = await Promise.allSettled(
      replies.map(({ body }) => new Client(server.url).consumeSeatReservation(body.reservation)),
    );
    const rooms = arrivals.flatMap((it) => (it.status === "fulfilled" ? it.value : []));
    for (const room of rooms) room.reconnection.enabled = false;
    assert.equal(rooms.length, 2);
    assert.deepEqual(await connect(path), FULL);
  });

  it("lets a watcher in after more unused reservations than a match may have watchers", async () => {
    await server.restart({ maxConnections: "100" });
    const { tabs, matchId } = await startRace(server);
    await reserveUnused(tabs[0], MAX_WATCHERS + 10);
    assert.equal((await watch(server, matchId)).state.watchers, 1);
  });

  it("does not take a reservation for an audience, on the public list", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    await ada.lobby.do("list", { on: true });
    const countListed = async () => (await server.get<unknown[]>("api/matches")).body.length;
    await reserveUnused(tabs[0], 1);
    for (const tab of tabs) await tab.close();
    await until(async () => (await countListed()) === 0, 5000);
    await watch(server, matchId);
    assert.equal(await countListed(), 1);
  });

  it("ends at MAX_ROOMS for a new room, but not for one that is open", async () => {
    await server.restart({ maxRooms: "1" });
    const ada = await createParty(server);
    const { body } = await server.post<Membership>("api/parties", { name: "Zed", age: 30 });
    assert.deepEqual(await connect("api/connections", body.token), FULL);
    assert.ok((await ada.invite("Bo")).lobby.isOpen);
  });

  it("is not used up by a reader that has stopped: it is dropped, and the others play on", async () => {
    const { tabs, matchId } = await startRace(server);
    const watcher = await watch(server, matchId);
    const client = watcher.serverRoom!.clients.get(watcher.room.sessionId)!;
    watcher.stall();
    // A megabyte stands for the patches of a long match, and comes sooner than the heartbeat.
    for (let sent = 0; sent < 64; sent++) client.send("filler", "x".repeat(16 * 1024));
    await until(() => !watcher.isOpen && tabs[0].state.watchers === 0, 3000);
    await playOut(tabs);
    assert.equal(tabs[0].state.status, "finished");
  });
});
