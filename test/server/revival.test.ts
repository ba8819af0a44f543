import assert from "node:assert/strict";
import { createParty, playOut, ROLL, startRace, watch } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import type { Tab } from "../support/tabs.ts";
import { until } from "../support/until.ts";

async function emptyRoom(...tabs: Tab<object>[]) {
  await Promise.all(tabs.map((tab) => tab.close()));
  await until(() => tabs.every((tab) => !tab.serverRoom));
}

describe("Revival", () => {
  const server = useServer();
  const endings = {
    "its room has emptied": emptyRoom,
    "a restart": () => server.restart(),
  };

  for (const [ending, end] of Object.entries(endings)) {
    it(`brings a party back as it was after ${ending}`, async () => {
      const ada = await createParty(server);
      await ada.lobby.do("add-bot");
      await ada.lobby.do("add-snack", { description: "Crisps", cost: "1.20" });
      await ada.lobby.do("set-option", { key: "fuel", value: "99" });
      await ada.lobby.do("say", { text: "Hello" });
      const before = [ada.lobby.state, ada.you];
      await end(ada.lobby);
      await ada.openLobby();
      assert.deepEqual([ada.lobby.state, ada.you], before);
    });

    it(`brings a match back as it was after ${ending}, to be played out`, async () => {
      const { ada, bo, tabs } = await startRace(server);
      await tabs[0].roll(0);
      const before = tabs[0].state;
      await end(...tabs);
      await Promise.all([ada.openLobby(), bo.openLobby()]);
      const back = [await ada.openMatch(), await bo.openMatch()] as const;
      assert.deepEqual(back[1].state, before);

      const resent = await back[0].ask("act", { decision: 0, action: ROLL });
      assert.deepEqual(resent, { code: "already-answered" });
      await playOut(back);
      await until(() => ada.lobby.state.isDecided);
    });
  }

  it("makes one room for people who come back at once", async () => {
    const { ada, bo } = await startRace(server);
    await server.restart();
    await Promise.all([ada.openLobby(), bo.openLobby()]);
    assert.equal(ada.lobby.room.roomId, bo.lobby.room.roomId);
  });

  it("lets someone straight back into a room that they have just emptied", async () => {
    const ada = await createParty(server);
    for (let reloads = 0; reloads < 20; reloads++) {
      await Promise.all([ada.lobby.close(), ada.openLobby()]);
      assert.equal(await ada.lobby.ask("play-next", { on: true }), undefined);
    }
  });

  it("gives a party the result that came while its room was not running", async () => {
    const { ada, bo, tabs } = await startRace(server, { fuel: "5" });
    await emptyRoom(ada.lobby, bo.lobby);
    await playOut(tabs);
    const { state } = await ada.openLobby();
    assert.deepEqual([state.isDecided, state.sitting?.status], [true, "finished"]);
  });

  it("shows a finished match's result to a later visitor", async () => {
    const { tabs, matchId } = await startRace(server, { fuel: "5" });
    await playOut(tabs);
    await server.restart();
    const { status, seats, view } = (await watch(server, matchId)).state;
    assert.deepEqual([status, view], ["finished", tabs[0].state.view]);
    assert.ok(seats.some(({ place }) => place === 1));
  });

  it("fails only the match whose log cannot be replayed", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    await tabs[0].roll(0);
    await emptyRoom(...tabs);
    server.sql("UPDATE log SET entry = ?", JSON.stringify({ seat: 1, action: ROLL }));
    const { body } = await server.post(`api/matches/${matchId}/connections`);
    assert.deepEqual(body.refusal, { code: "damaged-match" });
    assert.match(server.takeErrors().join(), /not-your-turn/);
    await until(() => ada.lobby.state.sitting?.status === "abandoned");
  });
});
