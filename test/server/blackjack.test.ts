import assert from "node:assert/strict";
import { ACE, scoreOf, valueOf } from "../../games/blackjack/rules/cards.ts";
import type { BlackjackAction } from "../../games/blackjack/rules/rules.ts";
import { itemAt } from "../../shared/lists.ts";
import { BET, findSeed, openTable, startBlackjack } from "../support/blackjack.ts";
import { createParty } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

/** The dealer shows an ace and has no natural. The first seat has a hand that any bot would hit. */
function aceUpSeed(seats: number): string {
  return findSeed((cards) => {
    const [first = 0, second = 0, up = 0, hole = 0] = [0, seats + 1, seats, 2 * seats + 1].map(
      (at) => itemAt(cards, at),
    );
    return valueOf(up) === ACE && valueOf(hole) !== 10 && scoreOf([first, second]).total < 9;
  });
}

describe("Blackjack in the turn room", () => {
  const server = useServer({ tempo: 2000 });

  it("takes bets and insurance sent at once, none making another's stale", async () => {
    const { guests, matchId } = await startBlackjack(server, aceUpSeed(3), "Bo", "Cy");
    const tabs = await Promise.all(guests.map((guest) => openTable(server, matchId, guest)));
    for (const [decision, action] of [BET, { kind: "insurance" }].entries()) {
      await Promise.all(tabs.map((tab) => tab.do("act", { decision, action })));
    }
    const { state } = await openTable(server, matchId);
    assert.deepEqual(
      state.view.players.map(({ chips }) => chips),
      [850, 850, 850],
    );
  });

  it("takes a bet once, though it is sent twice", async () => {
    const { ada, matchId } = await startBlackjack(server, aceUpSeed(2), "Bo");
    const tab = await openTable(server, matchId, ada);
    const answers = await Promise.all([tab.act(0, BET), tab.act(0, BET)]);
    assert.deepEqual(answers, [undefined, { code: "already-answered" }]);
    assert.equal(tab.state.view.players[0]?.chips, 900);
  });

  const timed: [string, BlackjackAction[], BlackjackAction][] = [
    ["bet the minimum", [], { kind: "bet", amount: 10 }],
    ["decline insurance", [BET], { kind: "no-insurance" }],
    ["stand", [BET, { kind: "insurance" }], { kind: "stand" }],
  ];
  for (const [behaviour, before, action] of timed) {
    it(`has the timer ${behaviour}`, async () => {
      const { ada, matchId } = await startBlackjack(server, aceUpSeed(1));
      await (await openTable(server, matchId, ada)).play(0, ...before);
      await ada.lobby.do("set-turn-timer", { seconds: 30 });
      await until(() => server.movers(matchId).length > before.length);
      const log = server.sql<{ entry: string }>("SELECT entry FROM log ORDER BY number");
      assert.deepEqual(JSON.parse(itemAt(log, before.length).entry), { seat: 0, action });
    });
  }

  it("seats nobody under 18, unless the host lowers the age", async () => {
    const ada = await createParty(server, "Ada", { age: "18" });
    const kid = await ada.invite("Kid", { age: "17" });
    await ada.lobby.do("pick-game", { gameId: "blackjack" });
    await kid.lobby.catchUp();
    assert.deepEqual([ada.you?.whyWatching, kid.you?.whyWatching?.code], [undefined, "too-young"]);

    const lower = { gameId: "blackjack", minAge: "17" };
    assert.deepEqual(await kid.lobby.ask("change-game", lower), { code: "not-your-game" });
    await ada.lobby.do("change-game", lower);
    await ada.lobby.do("start");
    const { seats } = (await openTable(server, ada.matchId)).state;
    assert.deepEqual(seats.map(({ name }) => name).toSorted(), ["Ada", "Kid"]);
  });

  it("comes back from a restart in mid-round with the same hole card and shoe", async () => {
    async function playRound(isRestarted: boolean) {
      const { ada, matchId } = await startBlackjack(server, aceUpSeed(1));
      let tab = await openTable(server, matchId, ada);
      await tab.play(0, BET, { kind: "insurance" }, { kind: "hit" });
      if (isRestarted) {
        const before = tab.state;
        await server.restart();
        tab = await openTable(server, matchId, ada);
        assert.deepEqual(tab.state, before);
      }
      await tab.play(0, { kind: "stand" });
      assert.equal(tab.state.view.round, 2);
      return tab.state;
    }
    assert.deepEqual(await playRound(true), await playRound(false));
  });
});
