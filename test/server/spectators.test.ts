import assert from "node:assert/strict";
import { events } from "../../games/space-race/rules/events.ts";
import { playOut, startRace, watch } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("Spectators", () => {
  const server = useServer();

  it("arrive in mid-match to the board and the events so far, and follow it live", async () => {
    const { tabs, matchId } = await startRace(server);
    await tabs[0].roll(0);
    await tabs[1].roll(1);
    const watcher = await watch(server, matchId);
    assert.deepEqual(watcher.state.view, tabs[1].state.view);
    assert.deepEqual(
      watcher.state.events.map((packed) => events.unpack(packed).kind),
      ["flight", "flight", "round"],
    );

    await playOut(tabs);
    await watcher.catchUp();
    assert.deepEqual(watcher.state, tabs[0].state);
  });

  it("are counted as they come and go, from the audience and by link alike", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    const watcher = await watch(server, matchId);
    await (await ada.invite("Cy")).openMatch();
    await watcher.close();
    await until(() => tabs[0].states.at(-2)?.watchers === 2);
    assert.deepEqual(
      tabs[0].states.slice(-4).map(({ watchers }) => watchers),
      [0, 1, 2, 1],
    );
  });

  it("who joined in mid-match have a seat in the next one", async () => {
    const { ada, matchId } = await startRace(server);
    const cy = await ada.invite("Cy");
    assert.deepEqual(cy.you?.whyWatching, { code: "game-under-way" });
    assert.equal(cy.you.placeInLine, 1);
    await ada.lobby.do("end-match", { matchId });
    await ada.lobby.do("start");
    assert.equal((await cy.openMatch()).state.seats[2]?.name, "Cy");
    assert.equal(cy.you.whyWatching, undefined);
  });
});
