import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { NO_INPUT } from "../../shared/kit/live/input.ts";
import { DEMO_SECONDS } from "../../shared/match/demo.ts";
import { catalogWithDemos } from "../support/catalog.ts";
import { createParty, MatchTab, type Guest } from "../support/guests.ts";
import { openLive } from "../support/live.ts";
import { useServer, type TestServer } from "../support/server.ts";
import { showOnTv } from "../support/tv.ts";
import { until } from "../support/until.ts";

/** Ada and Bo, with a TV. `start` brings it to the match first, as its page is the quickest. */
async function gather(server: TestServer, gameId = "space-race") {
  const ada = await createParty(server);
  const bo = await ada.invite("Bo");
  const { pass, tab } = await showOnTv(server, ada.membership.code);
  await ada.lobby.do("pick-game", { gameId });
  const bringTv = () =>
    new MatchTab().connect(server, `api/matches/${ada.matchId}/connections`, { token: pass.token });
  const start = async () => {
    await ada.lobby.do("start");
    return bringTv();
  };
  return { ada, bo, start, bringTv, tvLobby: tab };
}

function endMatch(host: Guest): Promise<void> {
  return host.lobby.do("end-match", { matchId: host.matchId });
}

describe("A demonstration", () => {
  const server = useServer({ catalog: catalogWithDemos });

  it("opens only the same people's first match of each game and mode, also after a restart", async () => {
    const { ada, start } = await gather(server);
    await ada.invite("Cy");
    const opensWithOne = async () => {
      const { demo } = (await start()).state;
      await endMatch(ada);
      return !!demo;
    };
    assert.deepEqual([await opensWithOne(), await opensWithOne()], [true, false]);
    await ada.lobby.do("set-option", { key: "mode", value: "mutiny" });
    assert.equal(await opensWithOne(), true);

    await server.restart();
    await ada.openLobby();
    await showOnTv(server, ada.membership.code);
    await ada.lobby.do("set-option", { key: "mode", value: "classic" });
    assert.equal(await opensWithOne(), false);
    await ada.lobby.do("pick-game", { gameId: "blackjack" });
    assert.equal(await opensWithOne(), true);
  });

  it("opens again for a newcomer with a seat, but not for a bot or the audience", async () => {
    const { ada, start } = await gather(server);
    const opensWithOne = async () => {
      const { demo } = (await start()).state;
      await endMatch(ada);
      return !!demo;
    };
    await opensWithOne();
    await ada.lobby.do("add-bot");
    const cy = await ada.invite("Cy");
    const memberId = cy.id;
    await ada.lobby.do("swap-out", { memberId });
    assert.equal(await opensWithOne(), false);
    await ada.lobby.do("swap-in", { memberId });
    assert.deepEqual([await opensWithOne(), await opensWithOne()], [true, false]);
  });

  it("opens only the first bout of a knock-out", async () => {
    const { ada, bo, start } = await gather(server);
    await ada.invite("Cy");
    await ada.invite("Di");
    await ada.lobby.do("start-knock-out");
    assert.ok((await start()).state.demo);
    await endMatch(ada);
    await ada.lobby.do("swap-out", { memberId: bo.id });
    const { demo, seats } = (await start()).state;
    assert.deepEqual([seats.map(({ name }) => name), demo], [["Cy", "Di"], undefined]);
  });

  it("knows what a party has played that was stored with only its sittings", async () => {
    const { ada, start } = await gather(server);
    await start();
    await endMatch(ada);
    await server.restart();
    server.sql("UPDATE parties SET document = json_remove(document, '$.playedBy')");
    await ada.openLobby();
    await showOnTv(server, ada.membership.code);
    await ada.lobby.do("add-bot");
    assert.equal((await start()).state.demo, undefined);
    await endMatch(ada);
    await ada.invite("Cy");
    assert.ok((await start()).state.demo);
  });

  it("does not run for a party whose TV is off", async () => {
    const { ada, tvLobby } = await gather(server);
    await tvLobby.close();
    await until(() => !ada.lobby.state.hasScreen);
    await ada.lobby.do("start");
    const { demo, isPaused } = (await ada.openMatch()).state;
    assert.deepEqual([demo, isPaused], [undefined, false]);
  });

  it("holds the turn timer until all who are seated and present have skipped it", async () => {
    const { ada, bo, start } = await gather(server);
    const tv = await start();
    const [first, second] = [await ada.openMatch(), await bo.openMatch()];
    assert.equal((await tv.ask("skip-demo"))?.code, "only-watching");
    await first.do("skip-demo");
    await first.do("skip-demo");
    const { demo, pausedBy, seats } = first.state;
    assert.deepEqual([demo?.present, demo?.ready, pausedBy], [[0, 1], [0], "demo"]);
    assert.deepEqual(
      seats.map((it) => it.secondsLeft),
      [0, 0],
    );

    await second.do("skip-demo");
    assert.deepEqual([second.state.demo, second.state.isPaused], [undefined, false]);
    assert.ok(second.state.seats.some((it) => it.secondsLeft > 0));
    await second.do("skip-demo");
    assert.deepEqual(server.movers(ada.matchId), []);
  });

  it("does not wait for somebody who has gone", async () => {
    const { ada, bo, start } = await gather(server);
    await start();
    const [first, second] = [await ada.openMatch(), await bo.openMatch()];
    await first.do("skip-demo");
    await second.close();
    await until(() => first.state.seats[1]?.presence === "offline");
    assert.equal(first.state.demo, undefined);
  });

  it("takes a program's action, as a wish to skip", async () => {
    const { ada, bo, start } = await gather(server);
    await start();
    const tabs = [await ada.openMatch(), await bo.openMatch()];
    for (const [seat, tab] of tabs.entries()) {
      await tab.catchUp();
      assert.ok(tab.state.demo);
      assert.equal(await tab.roll(seat), undefined);
    }
    assert.equal(tabs[1]?.state.isPaused, false);
    assert.deepEqual(server.movers(ada.matchId), [0, 1]);
  });

  it("holds a live game's countdown until everybody steers", async () => {
    const { ada, bo, start } = await gather(server, "quidditch");
    await start();
    const first = (await openLive(server, ada.matchId, ada)).sit();
    const second = (await openLive(server, ada.matchId, bo)).sit();
    first.input = { ...NO_INPUT, x: 8 };
    await until(() => first.state.demo?.ready.length && first.state.seats[1]?.presence === "here");
    assert.deepEqual([first.state.demo?.ready, first.view.tick], [[0], 0]);
    second.input = { ...NO_INPUT, boost: true };
    await until(() => first.view.tick > 0);
    assert.equal(first.state.demo, undefined);
  });

  it("is over after a restart", async () => {
    const { ada, start } = await gather(server);
    assert.ok((await start()).state.demo);
    await server.restart();
    await ada.openLobby();
    const { demo, isPaused } = (await ada.openMatch()).state;
    assert.deepEqual([demo, isPaused], [undefined, false]);
  });
});

describe("A demonstration on a slow TV", () => {
  const tempo = 4;
  const server = useServer({ catalog: catalogWithDemos, tempo });

  it("waits for it, and is then shown from the start", async () => {
    const lateSeconds = 7;
    const { ada, bringTv } = await gather(server);
    await ada.lobby.do("start");
    const phone = await ada.openMatch();
    await sleep((lateSeconds * 1000) / tempo);
    await phone.catchUp();
    assert.equal(phone.state.demo?.secondsLeft, DEMO_SECONDS);
    const { secondsLeft = 0 } = (await bringTv()).state.demo ?? {};
    assert.ok(secondsLeft > DEMO_SECONDS - lateSeconds, `${secondsLeft} s were left`);
  });
});

describe("A demonstration that nobody skips", () => {
  const server = useServer({ catalog: catalogWithDemos, tempo: 8 });

  it("ends by itself within 20 seconds, and only then do bots play", async () => {
    const { ada, start } = await gather(server, "blackjack");
    await ada.lobby.do("add-bot");
    const tv = await start();
    assert.ok(tv.state.demo && tv.state.demo.secondsLeft <= DEMO_SECONDS && DEMO_SECONDS <= 20);
    await ada.openMatch();
    await until(() => tv.state.eventCount > (tv.states[0]?.eventCount ?? 0));
    const shown = tv.states.filter(({ demo }) => demo);
    assert.equal(new Set(shown.map(({ eventCount }) => eventCount)).size, 1);
    assert.equal(tv.state.demo, undefined);
  });

  it("stands in for nobody who has put their phone down to watch", async () => {
    const { ada, bo, start } = await gather(server, "quidditch");
    const tv = await start();
    await Promise.all([ada, bo].map((guest) => openLive(server, ada.matchId, guest)));
    await until(() => !tv.state.demo);
    const { seats = [] } = tv.states.find(({ demo }) => !demo) ?? {};
    assert.deepEqual(
      seats.map((it) => it.presence),
      ["offline", "offline"],
    );
  });

  it("is given up when the TV never comes to the match", async () => {
    const { ada } = await gather(server);
    await ada.lobby.do("start");
    const phone = await ada.openMatch();
    assert.ok(phone.state.demo);
    await until(() => !phone.state.demo);
    assert.equal(phone.state.isPaused, false);
  });

  it("is cut short when the TV leaves", async () => {
    const { ada, start } = await gather(server, "quidditch");
    const tv = await start();
    const tab = await openLive(server, ada.matchId, ada);
    await tv.close();
    await until(() => !tab.state.demo);
    const { secondsLeft = 0 } = tab.states.findLast(({ demo }) => demo)?.demo ?? {};
    assert.ok(secondsLeft > DEMO_SECONDS / 4, `${secondsLeft} s were left`);
  });
});
