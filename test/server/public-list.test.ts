import assert from "node:assert/strict";
import type { ListedMatch } from "../../shared/wire/protocol.ts";
import { createParty, playOut, startRace, watch } from "../support/guests.ts";
import { PICTIONARY } from "../support/party.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("The public list", () => {
  const server = useServer();
  const listed = async () => (await server.get<ListedMatch[]>("api/matches")).body;

  async function listedRace() {
    const race = await startRace(server, { fuel: "5" });
    await race.ada.lobby.do("list", { on: true });
    return race;
  }

  it("has a match only while its host wants it there, which by default they do not", async () => {
    const { ada, matchId } = await startRace(server);
    assert.deepEqual(await listed(), []);
    await ada.lobby.do("list", { on: true });
    assert.deepEqual(await listed(), [{ id: matchId, game: "space-race", players: 2 }]);
    await ada.lobby.do("list", { on: false });
    assert.deepEqual(await listed(), []);
  });

  it("names a match's mode", async () => {
    const ada = await createParty(server);
    await ada.lobby.do("pick-game", { gameId: "quidditch", mode: "beaters" });
    await ada.lobby.do("list", { on: true });
    for (const command of ["add-bot", "start"]) await ada.lobby.do(command);
    await ada.openMatch();
    const match = { id: ada.matchId, game: "quidditch", players: 2, mode: "beaters" };
    assert.deepEqual(await listed(), [match]);
  });

  it("has no party that is in its lobby or at a table-top game", async () => {
    const ada = await createParty(server);
    await ada.invite("Bo");
    await ada.lobby.do("list", { on: true });
    assert.deepEqual(await listed(), []);
    await ada.lobby.do("bring-game", PICTIONARY);
    await ada.lobby.do("pick-game", { gameId: ada.lobby.state.games.at(-1)?.id });
    await ada.lobby.do("start");
    assert.deepEqual(await listed(), []);
  });

  it("drops a match that is over", async () => {
    const { ada, tabs } = await listedRace();
    await playOut(tabs);
    await until(() => ada.lobby.state.sitting?.status === "finished");
    assert.deepEqual(await listed(), []);
  });

  it("drops a match that everybody has walked away from", async () => {
    const { tabs } = await listedRace();
    for (const tab of tabs) await tab.close();
    await until(async () => (await listed()).length === 0);
  });

  it("leads a stranger to nothing that would let them join", async () => {
    const { ada, bo, tabs, matchId } = await listedRace();
    const list = await listed();
    const stranger = await watch(server, matchId);
    await playOut(tabs);
    await stranger.catchUp();
    const seen = JSON.stringify([list, await server.record(matchId), stranger.states]);
    const heard = Buffer.concat(stranger.frames);
    const { code, partyId, token } = ada.membership;
    for (const secret of [code, partyId, token, bo.membership.token]) {
      assert.ok(!seen.includes(secret) && !heard.includes(secret));
    }
  });
});
