import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/prepare.js";
import type { MatchView } from "../../shared/match/schema.ts";
import { connect, startMatch } from "../bench/clients.ts";
import { serveCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { until } from "../support/until.ts";

/** As from a shell: what `npm test` has put in the environment would steer these npms too. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_(local_)?prefix|config_global_prefix|config_loglevel)|INIT_CWD)/.test(
        name,
      ),
  ),
);

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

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
  }

  it("is installed from the file that npm pack gives, and serves a match", async () => {
    const folder = temporaryFolder();
    await run(ROOT, "npm", "pack", "--pack-destination", folder);
    await installAndPlay(join(folder, `game-night-${manifest.version}.tgz`));
  });

  it("is installed from a git URL, and serves a match", async () => {
    // A repository of the files as they are now, committed or not.
    const repository = temporaryFolder();
    const listed = await run(
      ROOT,
      "git",
      "ls-files",
      "-z",
      "--cached",
      "--others",
      "--exclude-standard",
    );
    for (const file of listed.split("\0").filter((it) => it && existsSync(join(ROOT, it)))) {
      cpSync(join(ROOT, file), join(repository, file));
    }
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    await run(repository, "git", "init");
    await run(repository, "git", "add", ".");
    await run(repository, "git", ...author, "commit", "-m", "Snapshot");
    await installAndPlay(`git+${pathToFileURL(repository).href}`);
  });
});
