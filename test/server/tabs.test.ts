import assert from "node:assert/strict";
import { CLOSE_CODES } from "../../shared/wire/protocol.ts";
import { createParty, startRace } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("Two tabs of one member", () => {
  const server = useServer();

  it("leave the party to the newer, and tell the older why", async () => {
    const ada = await createParty(server);
    const older = ada.lobby;
    const newer = await ada.openLobby();
    assert.equal(await older.closed(), CLOSE_CODES.replaced);
    assert.equal(await newer.ask("add-bot"), undefined);
  });

  it("leave the seat in a match to the newer, and count no watcher", async () => {
    const { ada, tabs } = await startRace(server);
    const newer = await ada.openMatch();
    assert.equal(await tabs[0].closed(), CLOSE_CODES.replaced);
    assert.equal(await newer.roll(0), undefined);
    await tabs[1].catchUp();
    assert.ok(tabs[1].states.every((it) => it.watchers === 0 && it.seats[0]?.presence === "here"));
  });

  it("do not fight: an older tab that wakes and reconnects is turned away", async () => {
    const ada = await createParty(server);
    const newer = ada.lobby;
    const older = await ada.openLobby(Date.now() - 60_000);
    assert.equal(await older.closed(), CLOSE_CODES.replaced);
    assert.equal(await newer.ask("add-bot"), undefined);
  });

  it("keep the new socket when the old one closes late", async () => {
    const { ada, tabs } = await startRace(server);
    const release = tabs[0].stall();
    const newer = await ada.openMatch();
    assert.deepEqual([tabs[0].isOpen, newer.state.watchers], [true, 0]);

    release();
    await until(() => newer.serverRoom?.clients.length === 2);
    assert.equal(await newer.roll(0), undefined);
    assert.equal(newer.state.seats[0]?.presence, "here");
  });
});
