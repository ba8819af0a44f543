import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import type { LiveGame } from "../../shared/kit/contract.ts";
import { range } from "../../shared/lists.ts";
import { inputFor } from "../../shared/kit/live/input.ts";
import { LiveMatch } from "../../shared/match/live-match.ts";
import { Random, seedFromText } from "../../shared/kit/random.ts";
import { useBrowser } from "../support/browser.ts";
import { gameById, RULES_IDS } from "../support/catalog.ts";
import { replay } from "../support/replay.ts";

const SEEDS = ["one", "two", "three"];

describe("A live game's log, in Chromium", () => {
  const browsers = useBrowser();

  for (const id of RULES_IDS.filter((it) => gameById(it).kind === "live")) {
    const game = gameById(id) as LiveGame;

    it(`replays ${id} to the very state that it reached in Node`, async () => {
      const { page } = await browsers.open("small");
      await page.evaluate(await bundle("../support/replay.ts", "Host"));
      await page.evaluate(await bundle(`../../games/${id}/rules/index.ts`, "Rules"));

      // A mode's match is long, and shares most of its arithmetic with its game's.
      for (const seed of SEEDS.slice(0, id.includes("/") ? 1 : undefined).map(seedFromText)) {
        const random = new Random(seed);
        const seats = range(game.box.maxPlayers).map(() => ({ name: "", isBot: true, badge: 0 }));
        const setup = { game: id, seats, options: game.resolveOptions({ bots: "hard" }), seed };
        const match = new LiveMatch(game, setup);
        const bots = seats.map((_, seat) => game.makeBot!(setup.options, seat, random));
        const wild = () => inputFor(random.below(3) - 1, random.below(3) - 1, true);
        while (!match.result) {
          const { view } = match;
          // Now and then an input is late, and is made up for with a stray one.
          const count = { 10: 0, 20: 2 }[view.tick % 40] ?? 1;
          match.step(bots.map((bot) => [bot(view), wild()].slice(0, count)));
        }

        const record = JSON.stringify({ ...setup, log: [match.takeEntry()] });
        const played = JSON.stringify([match.view, match.result]);
        assert.equal(replay(game, record), played);
        assert.equal(await page.evaluate(`Host.replay(Rules, ${JSON.stringify(record)})`), played);
      }
    });
  }
});

async function bundle(path: string, name: string): Promise<string> {
  const entry = fileURLToPath(new URL(path, import.meta.url));
  const lib = { entry, name, formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  return `${(built as Rolldown.RolldownOutput[])[0]!.output[0].code}; globalThis.${name} = ${name}; 0`;
}
