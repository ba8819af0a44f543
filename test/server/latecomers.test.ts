import assert from "node:assert/strict";
import { parseRecord } from "../../shared/match/parse-record.ts";
import { verifyRecord } from "../../shared/match/verify.ts";
import { catalog, gameById } from "../support/catalog.ts";
import { useServer } from "../support/server.ts";
import { act, gather, playToEnd, playUntil, recordFor, secretOn, start } from "../support/shows.ts";
import { until } from "../support/until.ts";

describe("A latecomer", () => {
  const server = useServer({ tempo: 30 });

  for (const gameId of ["yes-but", "lost-property"]) {
    it(`joins ${gameId} at the next round, keeps the seat through a restart, and is ranked`, async () => {
      const { host, players } = await gather(server, gameId, 3, 2);
      let tabs = await start(players);
      const late = await host.invite("Late");
      await host.invite("Fan", { watch: true });
      const waiting = await late.openMatch();
      assert.deepEqual(await act(waiting, 3, {}), { code: "only-watching" });
      await playUntil(tabs, () => waiting.state.seats[3]?.isDue);
      assert.deepEqual(
        waiting.state.seats.map(({ name }) => name),
        ["Player 0", "Player 1", "Player 2", "Late"],
      );
      const secret = secretOn(waiting) ?? assert.fail("They have no prompt");

      await server.restart();
      players.push(late);
      await Promise.all(players.map((player) => player.openLobby()));
      tabs = await Promise.all(players.map((player) => player.openMatch()));
      await until(() => secretOn(tabs[3]!));
      assert.deepEqual(secretOn(tabs[3]!), secret);
      await playToEnd(tabs);

      const record = await recordFor(server, late);
      assert.deepEqual([record.seats[3]?.isLate, record.result?.places.length], [true, 4]);
      assert.ok("record" in parseRecord(JSON.stringify(record), catalog));
      assert.ok(!Object.values(verifyRecord(gameById(gameId), record)).includes(false));
      await until(() => host.lobby.state.scoreboard.some(({ name }) => name === "Late"));
    }).timeout(60_000);
  }

  it("for whom no new round comes has not played", async () => {
    const { host, players } = await gather(server, "yes-but", 3);
    const tabs = await start(players);
    const [late, fan] = [await host.invite("Late"), await host.invite("Fan", { watch: true })];
    await fan.lobby.do("predict", { matchId: host.matchId, memberId: late.id });
    await playToEnd(tabs);
    await until(() => host.lobby.state.isDecided);
    await server.restart();
    const { scoreboard, sitting } = (await host.openLobby()).state;
    assert.deepEqual([scoreboard.length, sitting?.players.length], [3, 3]);
  });

  it("gets no seat if too young, nor in a game that takes none", async () => {
    const { host, players } = await gather(server, "yes-but", 3);
    await start(players);
    assert.deepEqual((await host.invite("Tot", { age: "9" })).you?.whyWatching, {
      code: "too-young",
    });
    await host.lobby.do("end-match", { matchId: host.matchId });
    await host.lobby.do("pick-game", { gameId: "space-race", mode: "mutiny" });
    await host.lobby.do("start");
    assert.deepEqual((await host.invite("Late")).you?.whyWatching, { code: "game-under-way" });
  });
});
