import assert from "node:assert/strict";
import { mock } from "node:test";
import { CLOSE_CODES } from "../../shared/wire/protocol.ts";
import { createParty, startRace, tryToken, watch } from "../support/guests.ts";
import { startQuidditch } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const NOTHING = { parties: [], chat: [], matches: [], log: [] };

describe("Deleting a party", () => {
  const server = useServer();

  async function playALittle() {
    const race = await startRace(server);
    await race.tabs[0].roll(0);
    await race.bo.lobby.do("say", { text: "Hello" });
    return race;
  }

  async function restartAfter(days: number, retentionDays: string) {
    const visit = new Date(Date.now() - days * 24 * 60 * 60 * 1000);
    server.sql("UPDATE parties SET visited_at = ?", visit.toISOString());
    await server.restart({ retentionDays });
  }

  it("is for the host only", async () => {
    const { bo } = await playALittle();
    const before = server.stored();
    assert.deepEqual(await bo.lobby.ask("delete-party"), { code: "host-only" });
    assert.deepEqual(server.stored(), before);
  });

  it("leaves no row and no connection, and other parties as they were", async () => {
    await playALittle();
    const others = server.stored();
    const { ada, bo, tabs, matchId } = await playALittle();
    const watcher = await watch(server, matchId);
    ada.lobby.room.send("delete-party");
    for (const { lobby } of [ada, bo]) assert.equal(await lobby.closed(), CLOSE_CODES.notAMember);
    await Promise.all([...tabs, watcher].map((tab) => tab.closed()));
    assert.deepEqual(server.stored(), others);
    assert.deepEqual(await tryToken(server, bo, matchId), [403, 404]);
  });

  it("stops a live game", async () => {
    const { ada, tabs } = await startQuidditch(server);
    ada.lobby.room.send("delete-party");
    await Promise.all(tabs.map((tab) => tab.closed()));
    assert.deepEqual(server.stored(), NOTHING);
  });

  it("happens by itself after RETENTION_DAYS, and no sooner", async () => {
    await playALittle();
    await restartAfter(6.9, "7");
    assert.equal(server.sql("SELECT * FROM log").length, 1);
    await restartAfter(7.1, "7");
    assert.deepEqual(server.stored(), NOTHING);
  });

  it("is put off by a visit", async () => {
    const ada = await createParty(server);
    await restartAfter(6, "7");
    await ada.openLobby();
    await server.restart({ retentionDays: "1" });
    assert.equal(server.sql("SELECT * FROM parties").length, 1);
  });

  it("is put off for as long as it is open, though nothing happens in it", async () => {
    const timers = mock.method(globalThis, "setInterval");
    await server.restart({ retentionDays: "1" });
    timers.mock.restore();
    const hourly = timers.mock.calls.find((call) => call.arguments[1] === 60 * 60 * 1000)!;
    await createParty(server);
    server.sql("UPDATE parties SET visited_at = '2000'");
    hourly.arguments[0]();
    await until(() => server.sql("SELECT 1 FROM parties WHERE visited_at = '2000'").length === 0);
    await server.restart();
    assert.equal(server.sql("SELECT * FROM parties").length, 1);
  });

  it("never happens by itself when RETENTION_DAYS is 0", async () => {
    await createParty(server);
    await restartAfter(10_000, "0");
    assert.equal(server.sql("SELECT * FROM parties").length, 1);
  });
});
