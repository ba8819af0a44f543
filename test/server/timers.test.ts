import assert from "node:assert/strict";
import { createParty, startRace, waitOutAnotherRace, watch } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("Bots and the turn timer", () => {
  describe("in real time", () => {
    const server = useServer();

    it("gives a player 30 seconds after the opening, or as long as the host says", async () => {
      const { ada, tabs } = await startRace(server);
      for (const seconds of [30, 120]) {
        await ada.lobby.do("set-turn-timer", { seconds });
        await tabs[0].catchUp();
        const [due = 0, waiting] = tabs[0].state.seats.map(({ secondsLeft }) => secondsLeft);
        assert.ok(due >= seconds && due <= seconds + 2, `${due} seconds left`);
        assert.equal(waiting, 0);
      }
    });
  });

  describe("sped up", () => {
    const server = useServer({ tempo: 2000 });

    it("rolls for a player who is away", async () => {
      const { ada, tabs, matchId } = await startRace(server, { fuel: "10" });
      await tabs[1].close();
      await until(() => tabs[0].state.seats[1]?.presence === "offline");
      await ada.lobby.do("set-turn-timer", { seconds: 30 });
      await until(() => server.movers(matchId).length >= 2);
      assert.deepEqual(server.movers(matchId).slice(0, 2), [0, 1]);
    });

    it("lets a bot take its turn, and then waits for a person with the timer off", async () => {
      const ada = await createParty(server);
      await ada.lobby.do("add-bot");
      await ada.lobby.do("set-turn-timer", { seconds: 0 });
      await ada.lobby.do("start");
      const tab = await ada.openMatch();
      await tab.roll(0);
      await until(() => tab.state.view.round === 2);
      await waitOutAnotherRace(server);
      assert.deepEqual(server.movers(ada.matchId), [0, 1]);
      assert.equal(tab.state.seats[1]?.presence, "bot");
    });

    it("leaves a whole round's press to the people", async () => {
      const ada = await createParty(server);
      await ada.lobby.do("add-bot");
      await ada.lobby.do("set-turn-timer", { seconds: 0 });
      await ada.lobby.do("set-option", { key: "singleStep", value: "off" });
      await ada.lobby.do("start");
      const tab = await ada.openMatch();
      await waitOutAnotherRace(server);
      assert.deepEqual(server.movers(ada.matchId), []);

      await ada.lobby.do("set-turn-timer", { seconds: 30 });
      await until(() => tab.state.isPaused);
      assert.deepEqual(server.movers(ada.matchId), [0, 0]);
    });

    it("gives the seat of someone who leaves to a bot", async () => {
      const { bo, tabs, matchId } = await startRace(server);
      await tabs[0].roll(0);
      bo.lobby.room.send("leave");
      await until(() => tabs[0].state.view.round === 2);
      assert.equal(tabs[0].state.seats[1]?.presence, "stand-in");
      assert.deepEqual(server.movers(matchId), [0, 1]);
    });

    it("pauses while every player is away, watched or not, and goes on when one is back", async () => {
      const { ada, tabs, matchId } = await startRace(server, { fuel: "10" });
      const watcher = await watch(server, matchId);
      await Promise.all(tabs.map((tab) => tab.close()));
      await until(() => watcher.state.isPaused);
      await ada.lobby.do("set-turn-timer", { seconds: 30 });
      await waitOutAnotherRace(server);
      assert.deepEqual(server.movers(matchId), []);

      await ada.openMatch();
      await until(() => server.movers(matchId).length > 0);
    });

    it("keeps bots from playing to an empty room", async () => {
      const ada = await createParty(server, "Ada", { watch: true });
      await ada.lobby.do("add-bot");
      await ada.lobby.do("add-bot");
      await ada.lobby.do("start");
      // This revives the room, and nobody enters it.
      await server.post(`api/matches/${ada.matchId}/connections`);
      await waitOutAnotherRace(server);
      assert.deepEqual(server.movers(ada.matchId), []);
    });
  });
});
