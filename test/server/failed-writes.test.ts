import assert from "node:assert/strict";
import { CLOSE_CODES } from "../../shared/wire/protocol.ts";
import { createParty, ROLL, startRace } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import type { Tab } from "../support/tabs.ts";

describe("A write that fails", () => {
  const server = useServer();

  function failWrites(kind: string) {
    server.sql(`CREATE TRIGGER fault BEFORE ${kind} BEGIN SELECT RAISE(ABORT, 'disk full'); END`);
  }

  /** The room refuses, shows and stores nothing, and sends everybody away to revive it. */
  async function assertStepsDown(tab: Tab<object>, type: string, sent: object) {
    await tab.catchUp();
    const before = [server.stored(), tab.states.length];
    assert.deepEqual(await tab.ask(type, sent), { code: "not-saved" });
    assert.equal(await tab.closed(), CLOSE_CODES.comeBack);
    assert.deepEqual([server.stored(), tab.states.length], before);
  }

  it("keeps a roll from being shown, and the revived match takes it again", async () => {
    const { ada, tabs } = await startRace(server);
    failWrites("INSERT ON log");
    await assertStepsDown(tabs[0], "act", { decision: 0, action: ROLL });
    assert.equal(await tabs[1].closed(), CLOSE_CODES.comeBack);
    assert.equal(tabs[1].state.eventCount, 0);
    assert.match(server.takeErrors().join(), /disk full/);

    server.sql("DROP TRIGGER fault");
    assert.equal(await (await ada.openMatch()).roll(0), undefined);
  });

  it("keeps a chat message from being shown, and leaves other rooms playing", async () => {
    const { ada, tabs } = await startRace(server);
    failWrites("INSERT ON chat");
    await assertStepsDown(ada.lobby, "say", { text: "Hello" });
    assert.match(server.takeErrors().join(), /disk full/);
    assert.equal(await tabs[0].roll(0), undefined);
  });

  it("undoes the whole of a reset when its last step fails", async () => {
    const { ada, matchId } = await startRace(server);
    failWrites("UPDATE OF status ON matches");
    await assertStepsDown(ada.lobby, "reset-match", { matchId });
    assert.match(server.takeErrors().join(), /disk full/);
  });

  it("makes a match's stale owner step down", async () => {
    const { ada, tabs } = await startRace(server);
    server.sql("UPDATE matches SET owner = owner + 1");
    await assertStepsDown(tabs[0], "act", { decision: 0, action: ROLL });
    assert.equal(await (await ada.openMatch()).roll(0), undefined);
  });

  for (const [type, sent] of Object.entries({ "add-bot": {}, say: { text: "Hello" } })) {
    it(`makes a party's stale owner step down at "${type}"`, async () => {
      const ada = await createParty(server);
      server.sql("UPDATE parties SET owner = owner + 1");
      await assertStepsDown(ada.lobby, type, sent);
      assert.equal(await (await ada.openLobby()).ask(type, sent), undefined);
    });
  }
});
