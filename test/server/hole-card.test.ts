import assert from "node:assert/strict";
import { isTwoCard21, scoreOf, valueOf } from "../../games/blackjack/rules/cards.ts";
import blackjack from "../../games/blackjack/rules/index.ts";
import { itemAt } from "../../shared/lists.ts";
import { BET, findSeed, openTable, startBlackjack } from "../support/blackjack.ts";
import { gameById } from "../support/catalog.ts";
import { useServer } from "../support/server.ts";

/** Two seeds that show the same cards through a deal and a hit, over unlike hole cards. */
function findTwins(upValue: number): [string, string] {
  const seen = new Map<string, { seed: string; hole: number }>();
  let twin = "";
  const found = findSeed(([first = 0, up = 0, second = 0, hole = 0, third = 0], seed) => {
    if (valueOf(up) !== upValue || isTwoCard21([up, hole])) return false;
    if (isTwoCard21([first, second]) || scoreOf([first, second, third]).total >= 21) return false;
    const shown = [first, up, second, third].join();
    const earlier = seen.get(shown);
    seen.set(shown, { seed, hole });
    twin = earlier?.seed ?? "";
    return earlier !== undefined && valueOf(earlier.hole) !== valueOf(hole);
  });
  return [twin, found];
}

describe("The hole card and the shoe", () => {
  const server = useServer();

  /** All that a player and a spectator are sent before the card is turned, and once it is. */
  async function overhear(seed: string) {
    const { ada, matchId } = await startBlackjack(server, seed);
    const player = await openTable(server, matchId, ada);
    await player.catchUp();
    const spectator = await openTable(server, matchId);
    await player.play(0, BET);
    if (player.state.view.phase === "insurance") await player.play(0, { kind: "insurance" });
    await player.play(0, { kind: "hit" });
    // A latecomer gets the whole state at once, where the others got patches.
    const tabs = [player, spectator, await openTable(server, matchId)];
    for (const tab of tabs) await tab.catchUp();
    const hidden = tabs.map((tab) => tab.received);
    await player.play(0, { kind: "stand" });
    return { hidden, turned: player.state.events };
  }

  const overhearBoth = async ([one, other]: [string, string]) =>
    [await overhear(one), await overhear(other)] as const;

  for (const [name, upValue] of Object.entries({ "an ace": 1, "a ten": 10, "a six": 6 })) {
    it(`change no frame until the card is turned, under ${name}`, async () => {
      const [one, other] = await overhearBoth(findTwins(upValue));
      assert.deepEqual(one.hidden, other.hidden);
      assert.notDeepEqual(one.turned, other.turned);
    });
  }

  describe("would be caught", () => {
    const served = gameById("blackjack");
    const honest = { ...blackjack };
    afterEach(() => void Object.assign(served, honest));

    const leaks: Record<string, Partial<typeof blackjack>> = {
      "in the view": { view: (table) => honest.view({ ...table, isHoleHidden: false }) },
      "in an event": {
        apply(table, ...rest) {
          const events = honest.apply(table, ...rest);
          if (!Array.isArray(events) || !table.isHoleHidden) return events;
          return [...events, { kind: "reveal", card: itemAt(table.dealer, 1), total: 0 }];
        },
      },
    };
    for (const [where, leak] of Object.entries(leaks)) {
      it(`if the card were ${where}`, async () => {
        Object.assign(served, leak);
        const [one, other] = await overhearBoth(findTwins(10));
        for (const [at, { frames }] of one.hidden.entries()) {
          assert.notDeepEqual(frames, itemAt(other.hidden, at).frames);
        }
      });
    }
  });
});
