import assert from "node:assert/strict";
import { playOut, startRace, watch } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("A match", () => {
  const server = useServer();

  it("shows a roll to everybody, and passes the turn on", async () => {
    const { tabs } = await startRace(server);
    await tabs[0].roll(0);
    await tabs[1].catchUp();
    const { view, seats } = tabs[1].state;
    assert.ok(view.rockets[0]!.square >= 2 && view.rockets[0]!.fuel < 60);
    assert.deepEqual(view.rockets[1], { square: 0, fuel: 60 });
    assert.deepEqual([seats[0]?.isDue, seats[1]?.isDue], [false, true]);
    assert.deepEqual(tabs[0].state, tabs[1].state);
  });

  it("plays one whole round for two presses at once, without single steps", async () => {
    const { tabs } = await startRace(server, { singleStep: "off" });
    const answers = await Promise.all([tabs[1].roll(1), tabs[0].roll(0)]);
    assert.deepEqual(answers.filter(Boolean), [{ code: "already-answered" }]);
    const { round, rockets } = tabs[0].state.view;
    assert.equal(round, 2);
    assert.ok(rockets.every(({ square }) => square > 0));
  });

  it("makes those on the Finish the party's winners", async () => {
    const { ada, tabs } = await startRace(server, { fuel: "200" });
    await playOut(tabs);
    await until(() => ada.lobby.state.isDecided);
    const { seats, view } = tabs[0].state;
    const finishers = seats.filter((_, seat) => view.rockets[seat]?.square === 55);
    assert.deepEqual(
      ada.lobby.state.winners,
      finishers.map(({ name }) => name),
    );
    assert.deepEqual(
      seats.filter(({ hasWon }) => hasWon),
      finishers,
    );
  });

  it("tells the party that nobody won when all run dry, and can be played again", async () => {
    const { ada, tabs, matchId } = await startRace(server, { fuel: "5" });
    await playOut(tabs);
    await until(() => ada.lobby.state.isDecided);
    assert.deepEqual([ada.lobby.state.winners, ada.lobby.state.sitting?.status], [[], "finished"]);

    await ada.lobby.do("start");
    assert.notEqual(ada.matchId, matchId);
    assert.equal((await ada.openMatch()).state.status, "playing");
  });

  it("ends with no winner when the host ends it", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    await ada.lobby.do("end-match", { matchId });
    await until(() => tabs[1].state.status === "abandoned");
    assert.equal(tabs[1].state.next, "");
    assert.ok(tabs[1].state.seats.every(({ isDue, hasWon }) => !isDue && !hasWon));
    assert.equal(ada.lobby.state.isDecided, false);
  });

  it("leads its watchers to a new match with the same seats when the host resets it", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    const watcher = await watch(server, matchId);
    await ada.invite("Cy");
    await tabs[0].roll(0);
    await ada.lobby.do("reset-match", { matchId });
    await until(() => watcher.state.status === "abandoned");
    assert.equal(watcher.state.next, ada.matchId);

    const { status, seats, eventCount } = (await watch(server, watcher.state.next)).state;
    assert.deepEqual([status, eventCount], ["playing", 0]);
    assert.deepEqual(
      seats.map(({ name }) => name),
      ["Ada", "Bo"],
    );
  });

  it("does not reuse the seed that a reset has made public", async () => {
    const { ada, matchId } = await startRace(server);
    await ada.lobby.do("reset-match", { matchId });
    await ada.lobby.do("end-match", { matchId: ada.matchId });
    assert.notEqual((await server.record(ada.matchId)).seed, (await server.record(matchId)).seed);
  });

  it("is abandoned when the last person leaves the party", async () => {
    const { ada, bo, matchId } = await startRace(server);
    const watcher = await watch(server, matchId);
    for (const { lobby } of [ada, bo]) lobby.room.send("leave");
    await until(() => watcher.state.status !== "playing");
    assert.equal((await server.record(matchId)).status, "abandoned");
  });
});
