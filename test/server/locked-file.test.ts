import assert from "node:assert/strict";
import { createParty, playOut, startRace } from "../support/guests.ts";
import { startQuidditch } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const NOT_SAVED = { code: "not-saved" };

describe("While another program has the database locked", () => {
  const server = useServer({ tempo: 5 });
  const takeFailures = () => assert.match(server.takeErrors().join(), /SQLITE_BUSY/);

  it("actions and chat are refused, nobody is dropped, and later writes are committed", async () => {
    const { ada, bo, tabs, matchId } = await startRace(server);
    const before = [server.stored(), tabs[0].state.view];
    const unlock = server.lock();
    assert.deepEqual(await tabs[0].roll(0), NOT_SAVED);
    assert.deepEqual(await ada.lobby.ask("say", { text: "Hello" }), NOT_SAVED);
    await until(() => tabs.every(({ state }) => state.isPaused && state.pausedBy === "store"));
    unlock();
    await until(() => tabs.every(({ state }) => !state.isPaused && state.pausedBy === ""));
    assert.deepEqual([server.stored(), tabs[0].state.view], before);
    assert.ok([ada.lobby, bo.lobby, ...tabs].every(({ isOpen }) => isOpen));

    await ada.lobby.do("say", { text: "Hello" });
    assert.equal(await tabs[0].roll(0), undefined);
    // Another connection reads these, and sees only what is committed.
    assert.deepEqual(server.movers(matchId), [0]);
    assert.equal(server.sql("SELECT * FROM chat").length, 1);
    await playOut(tabs);
    await until(() => ada.lobby.state.sitting?.status === "finished");
    takeFailures();
  });

  it("/healthz says so, and no party is created", async () => {
    const unlock = server.lock();
    const health = await server.get("healthz");
    assert.deepEqual([health.status, health.body], [503, { status: "store-failing" }]);
    const { status, body } = await server.post("api/parties", { name: "Ada", age: "30" });
    assert.deepEqual([status, body.refusal], [503, NOT_SAVED]);
    unlock();
    assert.equal((await server.get("healthz")).status, 200);
    await createParty(server);
    assert.equal(server.sql("SELECT * FROM parties").length, 1);
    takeFailures();
  });

  it("bots pause, and then play on", async () => {
    const host = await createParty(server, "Ada", { watch: true });
    for (const command of ["add-bot", "add-bot", "start"]) await host.lobby.do(command);
    const tab = await host.openMatch();
    const unlock = server.lock();
    const moves = server.movers(host.matchId).length;
    await until(() => tab.state.pausedBy === "store");
    unlock();
    await until(() => server.movers(host.matchId).length > moves && !tab.state.isPaused);
    takeFailures();
  });

  it("a live game pauses at its last stored tick, and resumes after a countdown", async () => {
    const { tabs, matchId } = await startQuidditch(server);
    const query = "SELECT max(entry ->> 'tick') AS tick FROM log WHERE match_id = ?";
    const storedTick = () => server.sql<{ tick: number }>(query, matchId)[0]!.tick;
    await until(storedTick);
    const unlock = server.lock();
    const tick = storedTick();
    await until(() => tabs[0].state.pausedBy === "store");
    assert.deepEqual([tabs[0].state.isPaused, tabs[0].view.tick], [true, tick]);
    const seen = tabs[0].states.length;
    unlock();
    await until(() => storedTick() > tick);
    assert.ok(tabs[0].states.slice(seen).some(({ resumeIn }) => resumeIn === 3));
    assert.ok(tabs.every(({ isOpen }) => isOpen));
    takeFailures();
  });
});
