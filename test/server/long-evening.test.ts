import assert from "node:assert/strict";
import { range } from "../../shared/lists.ts";
import { createParty, playOut, startRace, watch, type Guest } from "../support/guests.ts";
import { PICTIONARY } from "../support/party.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("A long evening", () => {
  const server = useServer();
  const documentLength = () =>
    server.sql<{ size: number }>("SELECT length(document) AS size FROM parties")[0]!.size;

  /** Slowly enough to stay under the room's limit on messages. */
  async function playTableTops(host: Guest, games: number): Promise<string[]> {
    const ids: string[] = [];
    for (const game of range(games)) {
      if (game % 40 === 0) await host.openLobby();
      await host.lobby.do("start");
      ids.push(host.matchId);
      await host.lobby.do("name-winners", { matchId: host.matchId, memberIds: [host.id] });
    }
    return ids;
  }

  it("leaves the party's document as small as it was, and shows the latest 100 games", async () => {
    const ada = await createParty(server);
    await ada.invite("Bo");
    await ada.lobby.do("bring-game", PICTIONARY);
    await ada.lobby.do("pick-game", { gameId: ada.lobby.state.games.at(-1)?.id });
    const ids = await playTableTops(ada, 10);
    const early = documentLength();
    ids.push(...(await playTableTops(ada, 100)));
    // Only two counts have gained a digit or two.
    assert.ok(documentLength() - early <= 4, `${early} to ${documentLength()}`);

    const shown = () => ada.lobby.state.history.map(({ id }) => id);
    assert.deepEqual(shown(), ids.slice(-100));
    await server.restart();
    await ada.openLobby();
    assert.deepEqual([shown(), ada.lobby.state.scoreboard[0]?.points], [ids.slice(-100), 330]);
    const again = await ada.lobby.ask("name-winners", { matchId: ids[50], memberIds: [] });
    assert.deepEqual(again, { code: "already-decided", winners: ["Ada"] });
  });

  it("still has the seats of an earlier match, and shuts a removed member out of it", async () => {
    const { ada, bo, tabs, matchId } = await startRace(server, { fuel: "5" });
    await playOut(tabs);
    await until(() => ada.lobby.state.sitting?.status === "finished");
    await ada.lobby.do("start");
    await ada.lobby.do("remove", { memberId: bo.id });
    await tabs[1].closed();

    await server.restart();
    const { seats, view, events } = (await watch(server, matchId)).state;
    assert.deepEqual(
      seats.map(({ name }) => name),
      ["Ada", "Bo"],
    );
    assert.deepEqual([view, events], [tabs[0].state.view, tabs[0].state.events]);
  });

  it("replays a finished match once, however often it is opened", async () => {
    const { tabs, matchId } = await startRace(server, { fuel: "5" });
    await playOut(tabs);
    await server.restart();
    const first = await watch(server, matchId);
    await first.close();
    await until(() => !first.serverRoom);
    server.sql("DELETE FROM log");
    assert.deepEqual((await watch(server, matchId)).state.view, tabs[0].state.view);
  });

  it("sends only the amounts that change when a snack changes everybody's share", async () => {
    const ada = await createParty(server);
    const guests: Guest[] = [];
    for (const at of range(20)) guests.push(await ada.invite(`A guest with the name ${at}`));
    await ada.lobby.do("add-snack", { description: "Cake", cost: "210" });
    await ada.lobby.catchUp();
    const before = ada.lobby.frames.length;
    await guests[2]!.lobby.do("add-snack", { description: "Tea", cost: "21" });
    await ada.lobby.catchUp();
    const sent = Buffer.concat(ada.lobby.frames.slice(before)).toString("latin1");
    // The snack's provider, who is now paid, and the last payment, which takes the place of theirs.
    assert.ok(sent.split("A guest").length - 1 <= 4, sent);
  });
});
