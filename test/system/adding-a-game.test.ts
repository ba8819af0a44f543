import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/prepare.js";
import { edit, STARTER } from "../support/added-games.ts";
import { useBrowser } from "../support/browser.ts";
import { copyCheckout, run, SHELL_VARIABLES } from "../support/checkout.ts";
import { serveCommand } from "../support/command.ts";
import { matchIdOn } from "../support/flying.ts";
import { temporaryFolder } from "../support/folders.ts";
import { listingsIn } from "../support/manual.ts";
import { until } from "../support/until.ts";

function writeListings(page: string, folder: string): void {
  for (const { path, code } of listingsIn(page)) writeFileSync(join(folder, path), code);
}

describe("The manual on writing a game, from the installed package", function () {
  this.timeout(300_000);
  const browsers = useBrowser();
  const home = temporaryFolder();
  const program = join(home, "bin/game-night");
  const folder = join(home, "my games/crumb-race");

  before(async () => {
    await run(ROOT, "npm", "pack", "--pack-destination", home);
    const packed = `./game-night-${manifest.version}.tgz`;
    await run(home, "npm", "install", "--global", "--prefix", home, "--no-audit", packed);
    await run(home, program, "new", "my games/crumb-race");
    await run(folder, "npm", "install", "--no-audit");
  });

  it("prints the starter as it is", () => {
    const listings = listingsIn("adding-a-game.md");
    assert.equal(listings.length, 6);
    for (const { path, code } of listings) {
      assert.equal(code, readFileSync(join(STARTER, path), "utf8"));
    }
  });

  it("leads to a match in three commands", async () => {
    const env = { ...SHELL_VARIABLES, PORT: "0" };
    const dev = spawn("npm", ["run", "dev"], { cwd: folder, env, detached: true });
    let printed = "";
    dev.stdout.on("data", (text) => (printed += String(text)));
    try {
      const findAddress = () => /On this computer +(\S+)\n/.exec(printed)?.[1];
      await until(() => findAddress() !== undefined);
      const { page } = await browsers.open("desktop", findAddress());
      const buttons = () => page.frames().map((it) => it.getByRole("button", { name: "Take 1" }));
      await until(async () => (await Promise.all(buttons().map((it) => it.count()))).includes(1));
      await page.close();
    } finally {
      process.kill(-dev.pid!, "SIGINT");
      await once(dev, "close");
    }
  });

  it("gives a game that passes its tests, and plays on a host with all the extras", async () => {
    assert.ok(existsSync(join(folder, "node_modules/game-night/dist/kit/docs/adding-a-game.md")));
    writeListings("game-extras.md", folder);
    const extras = '{ "awards": "awards.ts", "remarks": "remarks.ts", "demo": "demo.tsx",';
    edit(join(folder, "game.json"), "{", extras);
    assert.match(await run(folder, "npm", "test"), /fail 0/);
    await run(folder, "npm", "run", "build");
    const sent = join(temporaryFolder(), "from a friend");
    renameSync(join(folder, "dist"), sent);

    const server = await serveCommand({}, ["--games", sent], { program, cwd: home });
    const ada = await (await browsers.open("small", server.url)).createParty("Ada");
    await ada.pickGame("Crumb Race");
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.playOn("Take 1");
    await ada.sees(/Ada\W* takes 1\./, "log", "Game log");
    await ada.press("Best moment");
    await ada.sees("The largest helping");
    const link = `${server.url}watch/${await matchIdOn(ada)}`;
    assert.match(await run(home, program, "verify", link, "--games", sent), /passed/);

    const swede = await browsers.open("small", link, { locale: "sv-SE" });
    await swede.sees(/Ada\W* takes 1\./);
    await server.stop();
  });

  it("gives a party game that passes the checks, and plays", async () => {
    await run(home, program, "new", "excuses");
    const excuses = join(home, "excuses");
    symlinkSync(join(folder, "node_modules"), join(excuses, "node_modules"));
    writeListings("party-games.md", excuses);
    edit(join(excuses, "rules.test.ts"), /await test\("Whoever[^]*/, "");
    assert.match(await run(excuses, "npm", "test"), /fail 0/);
    await run(excuses, "npm", "run", "build");

    const server = await serveCommand({ GAMES: excuses }, [], { program, cwd: home });
    const ada = await (await browsers.open("small", server.url)).createParty("Ada");
    await ada.pickGame("Excuses");
    await ada.press("Add bot");
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.putLessonAway();
    await ada.page.locator(".answer-form textarea").fill("The goat had a key");
    await ada.press("That is my story");
    await ada.press("The goat had a key");
    await ada.sees(/The goat had a key\W*Ada/);
    await server.stop();
  });
});

describe("The starter, as a built-in game", () => {
  it("is one more folder, in a build that has lost another's, and its logs can be kept", async function () {
    this.timeout(180_000);
    const copy = await copyCheckout();
    symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
    const folder = join(copy, "games/last-biscuit");
    mkdirSync(folder);
    for (const name of readdirSync(STARTER).filter((it) => /^\w+\.(tsx?|css|json)$/.test(it))) {
      cpSync(join(STARTER, name), join(folder, name));
      if (name.includes(".ts")) edit(join(folder, name), /game-night\//g, "#kit/");
    }
    const added = await run(copy, "npx", "tsx", "test/fixtures/logs/add.ts");
    assert.equal(added, "Kept 50 logs of last-biscuit, version 1.\n");
    const tests = ["games/conformance", "versions/kept-logs"].map(
      (it) => `test/rules/${it}.test.ts`,
    );
    assert.match(await run(copy, "npx", "mocha", ...tests, "-g", "last-biscuit"), /\d passing/);

    rmSync(join(copy, "games/space-race"), { recursive: true });
    await run(copy, "npm", "run", "build");
    const simulate = (id: string) => run(copy, "node", "dist/cli/main.js", "simulate", id);
    assert.match(await simulate("last-biscuit"), /^Last Biscuit\n/);
    await assert.rejects(simulate("space-race"), /Unknown game/);
  });
});
