import assert from "node:assert/strict";
import type { Membership } from "../../shared/wire/protocol.ts";
import { createParty, playOut, startRace, watch } from "../support/guests.ts";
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

  it("counts those who have been let in and are still on their way", async () => {
    await server.restart({ maxConnections: "6" });
    const { matchId } = await startRace(server);
    const path = `api/matches/${matchId}/connections`;
    const replies = await Promise.all(Array.from({ length: 10 }, () => connect(path)));
    assert.equal(replies.filter(([status]) => status === 200).length, 2);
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
