import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../../scripts/prepare.js";
import { sum } from "../../shared/lists.ts";
import { useBrowser } from "../support/browser.ts";
import { copyCheckout, run } from "../support/checkout.ts";
import { serveCommand } from "../support/command.ts";
import { matchIdOn } from "../support/flying.ts";
import { listingsIn } from "../support/manual.ts";

const ITS_OWN = /^(shared|client)\/games\/last-biscuit\/|^shared\/text\/\w+\/last-biscuit\.ts$/;
const CATALOGS = /^(shared|client)\/games\/catalog\.ts$|^shared\/text\/\w+\/index\.ts$/;

describe("The manual's page on adding a game", () => {
  const browsers = useBrowser();
  const listings = listingsIn("adding-a-game.md");

  it("adds under 300 lines, to the game's own files and the catalogs alone", () => {
    const strays = listings.filter(({ path, isDiff }) => !(isDiff ? CATALOGS : ITS_OWN).test(path));
    assert.deepEqual(strays, []);
    const lines = listings.map(({ code, isDiff }) => code.match(isDiff ? /^\+/gm : /\n/g)!.length);
    assert.ok(sum(lines) < 300, `${sum(lines)} lines`);
  });

  it("gives a game that passes the checks, is played against a bot, and verifies", async () => {
    const copy = await copyCheckout();
    symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
    for (const { path, isDiff, code } of listings) {
      const file = join(copy, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, isDiff ? patched(readFileSync(file, "utf8"), code) : code);
    }
    await run(copy, "npm", "run", "check");
    const added = await run(copy, "npx", "tsx", "test/fixtures/logs/add.ts");
    assert.equal(added, "Kept 50 logs of last-biscuit, version 1.\n");
    await run(copy, "npx", "mocha", "test/rules/versions/kept-logs.test.ts", "-g", "last-biscuit");
    await run(copy, "npm", "run", "build");
    const program = join(copy, "dist/cli/main.js");
    await run(copy, "chmod", "+x", program);
    const server = await serveCommand({}, [], { program, cwd: copy });

    const ada = await (await browsers.open("small", server.url)).createParty("Ada");
    await ada.find("radio", "Last Biscuit").check();
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.page.locator("canvas").waitFor();
    await ada.playOn("Take 1");
    await ada.sees(/Ada\W* takes 1\./, "log", "Game log");
    await ada.sees("The winner is", "region", "Result");
    const link = `${server.url}watch/${await matchIdOn(ada)}`;
    assert.match(await run(copy, program, "verify", link), /passed/);
    await server.stop();
  });
});

/** Each hunk is a line to find, and lines to put after it. */
function patched(source: string, diff: string): string {
  return diff.split("@@\n").reduce((text, hunk) => {
    const after = hunk.replace(/^[ +]/gm, "");
    const anchor = after.slice(0, after.indexOf("\n") + 1);
    assert.equal(text.split(anchor).length, 2, anchor);
    return text.replace(anchor, after);
  }, source);
}
