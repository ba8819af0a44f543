import assert from "node:assert/strict";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../../scripts/prepare.js";
import { sum } from "../../shared/lists.ts";
import { useBrowser } from "../support/browser.ts";
import { copyCheckout, run } from "../support/checkout.ts";
import { serveCommand } from "../support/command.ts";
import { matchIdOn } from "../support/flying.ts";
import { listingsIn } from "../support/manual.ts";

const listings = listingsIn("adding-a-game.md");

async function copyWithTheGame(): Promise<string> {
  const copy = await copyCheckout();
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  for (const { path, code } of listings) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), code);
  }
  return copy;
}

describe("The manual's page on adding a game", () => {
  const browsers = useBrowser();

  it("adds one folder, of at most 120 lines", () => {
    assert.deepEqual(
      [...new Set(listings.map(({ path }) => dirname(path)))],
      ["games/last-biscuit"],
    );
    const lines = sum(listings.map(({ code }) => code.match(/\n/g)!.length));
    assert.ok(lines <= 120, `${lines} lines`);
  });

  it("gives a game that passes the checks, and whose logs can be kept", async () => {
    const copy = await copyWithTheGame();
    await run(copy, "npm", "run", "check");
    const added = await run(copy, "npx", "tsx", "test/fixtures/logs/add.ts");
    assert.equal(added, "Kept 50 logs of last-biscuit, version 1.\n");
    const files = ["games/conformance", "versions/kept-logs", "match/fuzz"];
    const tests = files.map((it) => `test/rules/${it}.test.ts`);
    assert.match(await run(copy, "npx", "mocha", ...tests, "-g", "last-biscuit"), /8 passing/);
  });

  it("gives a game that plays and verifies, in a build that has lost another's folder", async () => {
    const copy = await copyWithTheGame();
    rmSync(join(copy, "games/space-race"), { recursive: true });
    await run(copy, "npm", "run", "build");
    const program = join(copy, "dist/cli/main.js");
    await run(copy, "chmod", "+x", program);
    const server = await serveCommand({}, [], { program, cwd: copy });

    const ada = await (await browsers.open("small", server.url)).createParty("Ada");
    await ada.pickGame("Last Biscuit");
    assert.equal(await ada.find("radio", "Space Race").count(), 0);
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.page.getByRole("img", { name: /^\d+ left$/ }).waitFor();
    await ada.playOn("Take 1");
    await ada.sees(/Ada\W* takes 1\./, "log", "Game log");
    await ada.sees("The winner is", "region", "Result");
    const link = `${server.url}watch/${await matchIdOn(ada)}`;
    assert.match(await run(copy, program, "verify", link), /passed/);

    const swede = await browsers.open("small", link, { locale: "sv-SE" });
    await swede.sees(/Ada\W* takes 1\./);
    assert.equal(await swede.page.locator("html").getAttribute("lang"), "sv");
    await server.stop();
  });
});
