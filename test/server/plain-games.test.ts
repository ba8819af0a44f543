import assert from "node:assert/strict";
import type { AnyGame } from "../../shared/kit/contract.ts";
import { inputFor } from "../../shared/kit/live/input.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { unpackView } from "../../shared/match/unpack-view.ts";
import { gameById } from "../support/catalog.ts";
import { createParty, waitOutAnotherRace, type MatchTab } from "../support/guests.ts";
import { openLive } from "../support/live.ts";
import { useServer, type TestServer } from "../support/server.ts";
import { counting, sprint, type Count, type Track } from "../support/small-games.ts";
import { until } from "../support/until.ts";

const catalog = new Map<string, AnyGame>([
  ["space-race", gameById("space-race")],
  ["counting", counting()],
  ["timed-counting", counting({ safeAction: () => ({ add: 1 }), defaults: { goal: 9 } })],
  ["sprint", sprint],
]);

/** Ada, the host, in seat 0 and Bo in seat 1. */
async function start(server: TestServer, gameId: string, seconds = 0) {
  const ada = await createParty(server);
  const bo = await ada.invite("Bo");
  await ada.lobby.do("set-turn-timer", { seconds });
  await ada.lobby.do("pick-game", { gameId });
  await ada.lobby.do("start");
  return { ada, bo, matchId: ada.matchId };
}

async function add(tab: MatchTab, seat: number, amount: number) {
  await tab.catchUp();
  return tab.ask("act", { decision: tab.state.seats[seat]?.decision, action: { add: amount } });
}

const countOn = (tab: MatchTab) => (unpackView(tab.state) as MatchView<Count>).view;

describe("A game of plain JSON", () => {
  const server = useServer({ catalog });

  it("is played to its end, through a restart", async () => {
    const { ada, bo, matchId } = await start(server, "counting");
    const first = await ada.openMatch();
    assert.equal(await add(first, 0, 2), undefined);
    assert.deepEqual(countOn(first), { total: 2, turn: 1, seats: 2, goal: 5 });
    assert.deepEqual(first.state.events, ['{"kind":"added","add":2}']);

    await server.restart();
    await Promise.all([ada.openLobby(), bo.openLobby()]);
    const [adas, bos] = [await ada.openMatch(), await bo.openMatch()];
    assert.equal(await add(bos, 1, 1), undefined);
    assert.equal(await add(adas, 0, 2), undefined);
    assert.equal(countOn(adas).total, 5);
    assert.deepEqual((await server.record(matchId)).result, { places: [1, 2], winners: [0] });
  });

  it("gives its own refusal whole, and stores nothing for it", async () => {
    const { ada, matchId } = await start(server, "counting");
    assert.deepEqual(await add(await ada.openMatch(), 0, 3), { code: "too-bold", most: 2 });
    assert.deepEqual(server.movers(matchId), []);
  });
});

describe("A game with no bot", () => {
  const server = useServer({ catalog, tempo: 200 });

  for (const gameId of ["counting", "timed-counting", "sprint"]) {
    it(`is offered none, and loses those of the game before: ${gameId}`, async () => {
      const { lobby } = await createParty(server);
      await lobby.do("add-bot");
      await lobby.do("pick-game", { gameId });
      assert.equal(lobby.state.games.find(({ id }) => id === gameId)?.hasBots, false);
      assert.deepEqual(await lobby.ask("add-bot"), { code: "no-bots" });
      assert.equal(lobby.state.members.length, 1);
    });
  }

  it("waits past the timer for someone who is offline, and goes on when they are back", async () => {
    const { ada, bo, matchId } = await start(server, "counting", 30);
    const [adas, bos] = [await ada.openMatch(), await bo.openMatch()];
    await add(adas, 0, 2);
    await Promise.all([bos.close(), bo.lobby.close()]);
    await waitOutAnotherRace(server);
    assert.deepEqual(server.movers(matchId), [0]);
    const { presence, secondsLeft } = adas.state.seats[1]!;
    assert.deepEqual({ presence, secondsLeft }, { presence: "offline", secondsLeft: 0 });
    const refusal = await ada.lobby.ask("let-bot-sit-in", { matchId, memberId: bo.id });
    assert.deepEqual(refusal, { code: "no-bots" });

    await bo.openLobby();
    assert.equal(await add(await bo.openMatch(), 1, 1), undefined);
  });

  it("ends when a player leaves for good, so that the party can go on", async () => {
    const { ada, bo } = await start(server, "counting");
    const tab = await ada.openMatch();
    await add(tab, 0, 1);
    await bo.leave();
    await until(() => tab.state.status === "abandoned");
    await ada.invite("Cy");
    await ada.lobby.do("start");
  });

  for (const how of ["leaves", "never moves"]) {
    it(`has its safe action played for someone who ${how}`, async () => {
      const { ada, bo, matchId } = await start(server, "timed-counting", how === "leaves" ? 0 : 30);
      const tab = await ada.openMatch();
      await (how === "leaves" ? bo.leave() : bo.openMatch());
      await until(async () => {
        if (tab.state.seats[0]?.isDue) await add(tab, 0, 1);
        return tab.state.status === "finished";
      });
      assert.deepEqual(server.movers(matchId), [0, 1, 0, 1, 0, 1, 0, 1, 0]);
    });
  }

  for (const how of ["leaves", "goes offline"]) {
    it(`goes on live, with a still craft for someone who ${how}`, async () => {
      const { ada, bo, matchId } = await start(server, "sprint");
      const adas = (await openLive<Track>(server, matchId, ada)).sit();
      const bos = (await openLive<Track>(server, matchId, bo)).sit();
      await until(() => adas.view.tick > 0);
      await (how === "leaves" ? bo.leave() : bos.close());
      await until(() => ["bot", "stand-in"].includes(adas.state.seats[1]!.presence));
      adas.input = inputFor(1, 0, false);
      await until(() => adas.state.status === "finished");
      assert.equal(adas.view.crafts[1]?.x, 0);
      assert.deepEqual((await server.record(matchId)).result?.winners, [0]);
    });
  }
});
