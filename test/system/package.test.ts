import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/prepare.js";
import type { MatchView } from "../../shared/match/schema.ts";
import { connect, startMatch } from "../bench/clients.ts";
import { copyOf, STARTER } from "../support/added-games.ts";
import { copyCheckout, run } from "../support/checkout.ts";
import { serveCommand, startCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { until } from "../support/until.ts";

describe("The package", function () {
  this.timeout(480_000);

  async function installAndPlay(source: string): Promise<void> {
    const prefix = temporaryFolder();
    await run(prefix, "npm", "install", "--global", "--prefix", prefix, "--no-audit", source);
    const program = join(prefix, "bin/game-night");
    const folder = join(prefix, "lib/node_modules/game-night");
    const contents = ["LICENSE", "README.md", "dist", "node_modules", "package.json"];
    assert.deepEqual(readdirSync(folder).toSorted(), contents);
    assert.ok(!existsSync(join(folder, "node_modules/vite")));
    assert.equal(await run(prefix, program, "play", "--version"), `${manifest.version}\n`);

    const server = await serveCommand({}, [], { program, cwd: temporaryFolder() });
    const page = await (await fetch(server.url)).text();
    const script = /src="\.\/(assets\/[^"]+\.js)"/.exec(page)?.[1];
    assert.equal((await fetch(`${server.url}${script}`)).status, 200);

    const { tokens, matchId } = await startMatch(server.url, "space-race", 2, {
      singleStep: false,
    });
    const room = await connect(server.url, `matches/${matchId}/connections`, tokens[0]);
    await until(async () => {
      const { status, seats } = room.state.toJSON() as MatchView;
      if (status === "finished") return true;
      await room.request("act", { decision: seats[0]?.decision, action: { kind: "roll" } });
      return false;
    });
    assert.match(await run(prefix, program, "verify", `${server.url}watch/${matchId}`), /passed/);
    assert.equal((await server.stop()).exitCode, 0);

    const dev = await startCommand(["dev"], {}, { program, cwd: copyOf(STARTER) });
    assert.equal((await fetch(`${dev.url}dev/page.js`)).status, 200);
    assert.match((await dev.stop()).stdout, /^Built last-biscuit\./);
  }

  it("is installed from the file that npm pack gives, and serves a match", async () => {
    const folder = temporaryFolder();
    await run(ROOT, "npm", "pack", "--pack-destination", folder);
    await installAndPlay(join(folder, `game-night-${manifest.version}.tgz`));
  });

  it("is installed from a git URL, and serves a match", async () => {
    await installAndPlay(`git+${pathToFileURL(await copyCheckout()).href}`);
  });
});
