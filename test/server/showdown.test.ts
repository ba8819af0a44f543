import assert from "node:assert/strict";
import { isTwoCard21, valueOf } from "../../games/blackjack/rules/cards.ts";
import showdown from "../../games/blackjack/showdown/rules/index.ts";
import { Random, seedFromText } from "../../shared/kit/random.ts";
import { itemAt } from "../../shared/lists.ts";
import { gameById } from "../support/catalog.ts";
import { BET, openTable, startShowdown, TableTab } from "../support/blackjack.ts";
import { useServer } from "../support/server.ts";
import { showOnTv } from "../support/tv.ts";

/** Two seeds that deal two seats and the dealer the same cards face up, over unlike hole cards. */
function findTwins(): [string, string] {
  const seen = new Map<string, { seed: string; hole: number }>();
  for (let number = 0; ; number++) {
    const seed = seedFromText(String(number));
    const random = new Random(seed);
    const table = showdown.setUp(2, showdown.resolveOptions({ rounds: 1 }), random);
    showdown.timeUp?.(table, random);
    const [up = 0, hole = 0] = table.dealer;
    const hands = table.players.map((player) => itemAt(player.hands, 0).cards);
    if (hands.some(isTwoCard21)) continue;
    const shown = [up, hands].join();
    const twin = seen.get(shown);
    if (twin && valueOf(twin.hole) !== valueOf(hole)) return [twin.seed, seed];
    seen.set(shown, { seed, hole });
  }
}

describe("Showdown's secrets", () => {
  // The seconds left are in the frames, so the clock all but stands still.
  const server = useServer({ tempo: 0.001 });
  const served = gameById("blackjack/showdown") as unknown as typeof showdown;
  const honest = { ...served };
  afterEach(() => void Object.assign(served, honest));
  let twins: [string, string];
  before(() => (twins = findTwins()));

  /** All that Bo, a TV, a watcher and a latecomer are sent while Ada and he do this. */
  async function overhear(seed: string, act: (ada: TableTab, bo: TableTab) => Promise<void>) {
    const { ada, guests, matchId } = await startShowdown(server, seed, "Bo");
    const { token } = (await showOnTv(server, ada.membership.code)).pass;
    const own = await openTable(server, matchId, ada);
    const bo = await openTable(server, matchId, guests[1]);
    const tv = await new TableTab().connect(server, `api/matches/${matchId}/connections`, {
      token,
    });
    const others = [bo, tv, await openTable(server, matchId)];
    await own.catchUp();
    await act(own, bo);
    others.push(await openTable(server, matchId));
    for (const tab of others) await tab.catchUp();
    return { own, bo, heard: others.map((tab) => tab.received) };
  }

  const betting = (amount: number) =>
    overhear(twins[0], (ada) => ada.play(0, { kind: "bet", amount }));
  const standing = (seed: string) =>
    overhear(seed, async (ada, bo) => {
      await ada.play(0, BET);
      await bo.play(1, BET);
      await ada.play(0, { kind: "stand" });
    });

  function assertAllDiffer(one: TableTab["received"][], other: TableTab["received"][]): void {
    for (const [at, { frames }] of one.entries())
      assert.notDeepEqual(frames, itemAt(other, at).frames);
  }

  it("a bet changes nobody else's frames until all are in, be it the least or everything", async () => {
    const [least, everything] = [await betting(10), await betting(1000)];
    assert.deepEqual(least.heard, everything.heard);
    assert.deepEqual(everything.own.messages.at(-1)?.body, { step: 1, secret: { bet: 1000 } });
    await everything.bo.play(1, BET);
    assert.equal(everything.bo.state.view.players[0]?.lastBet, 1000);
  });

  it("the hole card changes no frame until it is turned", async () => {
    const [one, other] = [await standing(twins[0]), await standing(twins[1])];
    assert.deepEqual(one.heard, other.heard);
    for (const { bo } of [one, other]) await bo.play(1, { kind: "stand" });
    assert.notDeepEqual(one.bo.state.view.dealer, other.bo.state.view.dealer);
  });

  it("would be caught if a bet were taken off the chips", async () => {
    served.view = (table) => {
      const players = table.players.map((it) => ({ ...it, chips: it.chips - it.secretBet }));
      return honest.view({ ...table, players });
    };
    assertAllDiffer((await betting(10)).heard, (await betting(1000)).heard);
  });

  it("would be caught if the hole card were in the view", async () => {
    served.view = (table) => ({
      ...honest.view(table),
      dealer: honest.view({ ...table, phase: "over" }).dealer,
    });
    assertAllDiffer((await standing(twins[0])).heard, (await standing(twins[1])).heard);
  });
});
