import assert from "node:assert/strict";
import { startRace, waitOutAnotherRace } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("A player who walks away", () => {
  const server = useServer({ tempo: 200 });

  /** Ada plays on while Bo does not. The timer is off afterwards, so only a bot can move for him. */
  async function boWalksAway() {
    const race = await startRace(server, { fuel: "200" });
    const [tab] = race.tabs;
    await race.ada.lobby.do("set-turn-timer", { seconds: 30 });
    await until(async () => {
      if (tab.state.seats[1]?.presence === "stand-in") return true;
      if (tab.state.seats[0]?.isDue) await tab.roll(0);
      return false;
    });
    await race.ada.lobby.do("set-turn-timer", { seconds: 0 });
    return race;
  }

  it("has a bot sit in after two missed turns", async () => {
    const { tabs, matchId } = await boWalksAway();
    const first = tabs[0].states.find(({ seats }) => seats[1]?.presence === "stand-in");
    assert.equal(first?.view.round, 3);
    await tabs[0].roll(0);
    await until(() => server.movers(matchId).length >= 6);
  });

  it("gets the seat back by saying so", async () => {
    const { tabs } = await boWalksAway();
    await tabs[1].do("come-back");
    assert.equal(tabs[1].state.seats[1]?.presence, "here");
  });

  it("gets the seat back by reconnecting", async () => {
    const { bo, tabs } = await boWalksAway();
    await tabs[1].close();
    assert.equal((await bo.openMatch()).state.seats[1]?.presence, "here");
  });
});

describe("When everybody walks away, with their screens on", () => {
  const server = useServer({ tempo: 2000 });

  it("the match pauses after two missed turns each, until one is back", async () => {
    const { ada, tabs, matchId } = await startRace(server, { fuel: "200" });
    await ada.lobby.do("set-turn-timer", { seconds: 30 });
    await until(() => tabs[0].state.isPaused);
    await waitOutAnotherRace(server);
    assert.deepEqual(server.movers(matchId), [0, 1, 0, 1]);
    await tabs[1].do("come-back");
    await until(() => server.movers(matchId).length > 4);
  });
});
