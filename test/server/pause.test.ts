import assert from "node:assert/strict";
import { createParty, startRace, waitOutAnotherRace, type Guest } from "../support/guests.ts";
import { openLive, startQuidditch } from "../support/live.ts";
import { PICTIONARY } from "../support/party.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const pause = ({ lobby, matchId }: Guest, on = true) => lobby.do("pause-match", { matchId, on });

describe("The host's pause", () => {
  describe("of a turn game", () => {
    const server = useServer({ tempo: 2000 });

    it("is the host's alone", async () => {
      const { bo, tabs, matchId } = await startRace(server);
      const refusal = await bo.lobby.ask("pause-match", { matchId, on: true });
      assert.equal(refusal?.code, "host-only");
      assert.equal(await tabs[0].roll(0), undefined);
    });

    it("refuses actions until the host resumes, through a restart", async () => {
      const { ada, tabs } = await startRace(server);
      await pause(ada);
      await until(() => tabs[1].state.isPaused && tabs[1].state.pausedBy === "host");
      assert.deepEqual(await tabs[0].roll(0), { code: "match-paused" });
      await server.restart();

      assert.ok((await ada.openLobby()).state.sitting?.isPaused);
      const tab = await ada.openMatch();
      assert.deepEqual(await tab.roll(0), { code: "match-paused" });
      await pause(ada, false);
      await until(() => !tab.state.isPaused);
      assert.equal(await tab.roll(0), undefined);
    });

    it("holds the turn timer", async () => {
      const { ada, matchId } = await startRace(server);
      await pause(ada);
      await ada.lobby.do("set-turn-timer", { seconds: 30 });
      await waitOutAnotherRace(server);
      assert.deepEqual(server.movers(matchId), []);
      await pause(ada, false);
      await until(() => server.movers(matchId).length > 0);
    });

    it("holds the bots", async () => {
      const ada = await createParty(server, "Ada", { watch: true });
      for (const command of ["add-bot", "add-bot", "start"]) await ada.lobby.do(command);
      await pause(ada);
      await ada.openMatch();
      await waitOutAnotherRace(server);
      assert.deepEqual(server.movers(ada.matchId), []);
      await pause(ada, false);
      await until(() => server.movers(ada.matchId).length > 0);
    });

    it("ends with the match", async () => {
      const { ada, tabs, matchId } = await startRace(server);
      await pause(ada);
      await ada.lobby.do("end-match", { matchId });
      await until(() => tabs[0].state.status === "abandoned");
      assert.equal(tabs[0].state.pausedBy, "");
      assert.deepEqual(await tabs[0].roll(0), { code: "match-over" });
    });
  });

  describe("of a live game", () => {
    const server = useServer({ tempo: 3 });

    it("stops the ticks, through a restart, and counts down before they go on", async () => {
      const { ada, bo, tabs, matchId } = await startQuidditch(server);
      await until(() => tabs[0].view.tick > 10);
      await pause(ada);
      await until(() => tabs[0].state.pausedBy === "host");
      const { tick } = tabs[0].view;
      // Each patch acknowledges inputs, so time is passing in the room.
      const frames = tabs[0].frames.length;
      await until(() => tabs[0].frames.length > frames + 1);
      await server.restart();

      await ada.openLobby();
      const tab = (await openLive(server, matchId, ada)).sit();
      (await openLive(server, matchId, bo)).sit();
      await until(() => tab.state.seats.every(({ presence }) => presence === "here"));
      assert.deepEqual([tab.state.pausedBy, tab.view.tick], ["host", tick]);
      await pause(ada, false);
      await until(() => tab.view.tick > tick);
      const counting = tab.states.filter(({ resumeIn }) => resumeIn > 0);
      assert.deepEqual([...new Set(counting.map(({ resumeIn }) => resumeIn))], [3, 2, 1]);
      assert.ok(counting.every(({ view }) => view.tick === tick));
    });

    it("does not use up the wait for someone who puts their phone down meanwhile", async () => {
      const { ada, tabs } = await startQuidditch(server);
      await until(() => tabs[0].view.tick > 10);
      await pause(ada);
      await until(() => tabs[0].state.pausedBy === "host");
      await tabs[1].close();
      await until(() => tabs[0].state.seats[1]?.presence === "offline");
      // Five patches come each second, and at this tempo a second is three of the wait.
      const frames = tabs[0].frames.length;
      await until(() => tabs[0].frames.length > frames + 5);
      assert.equal(tabs[0].state.seats[1]?.secondsLeft, 15);
      await pause(ada, false);
      await until(() => (tabs[0].state.seats[1]?.secondsLeft ?? 15) < 15);
    });
  });

  describe("of a table-top game", () => {
    const server = useServer();

    it("keeps the clock where it stood, through a restart", async () => {
      const ada = await createParty(server);
      await ada.invite("Bo");
      await ada.lobby.do("bring-game", PICTIONARY);
      await ada.lobby.do("pick-game", { gameId: ada.lobby.state.games.at(-1)?.id });
      await ada.lobby.do("start");
      await pause(ada);
      // As if it had been paused long ago, after a minute's play.
      server.sql(`UPDATE parties SET document =
        json_set(document, '$.sittings[0].startedAt', 0, '$.sittings[0].pausedAt', 60000)`);
      await server.restart();

      const lobby = await ada.openLobby();
      assert.deepEqual([lobby.state.sitting?.isPaused, lobby.state.sitting?.seconds], [true, 60]);
      await pause(ada, false);
      const { isPaused, seconds = 0 } = lobby.state.sitting ?? {};
      assert.ok(!isPaused && seconds >= 60 && seconds < 70, `${seconds} seconds`);
    });
  });
});
