import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ListedGame } from "../../shared/match/added-games.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { connect, startMatch } from "../bench/clients.ts";
import { build, copyOf, DASH, edit, STARTER } from "../support/added-games.ts";
import { runCommand, serveCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { until } from "../support/until.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

async function listedAt(url: string): Promise<ListedGame[]> {
  const page = await (await fetch(url)).text();
  return JSON.parse(/id="added-games">(.*?)<\/script>/.exec(page)?.[1] ?? "[]") as ListedGame[];
}

function assetOf(built: string, start: string): string {
  const name = readdirSync(join(built, "assets")).find((it) => it.startsWith(start));
  return join(built, "assets", name!);
}

describe("Added games", () => {
  const sources = copyOf(STARTER);
  let [biscuit, dash] = ["", ""];
  before(
    async () => void ([biscuit, dash] = await Promise.all([build(sources), build(copyOf(DASH))])),
  );

  it("are served from their built folders, with their modes and compressed files", async () => {
    const server = await serveCommand({}, ["--games", biscuit, "--games", dash]);
    const listed = await listedAt(server.url);
    assert.deepEqual(
      listed.map(({ id }) => id),
      ["last-biscuit", "dash", "dash/far"],
    );
    assert.equal(listed[1]!.covers.en!.blurb, "Run </script> $& fast.");
    const { script } = listed[0]!.parts.screen;
    assert.match(script, /^games\/last-biscuit\/[\da-f]{12}\//);
    const reply = await fetch(server.url + script, { headers: { "accept-encoding": "gzip" } });
    assert.match(reply.headers.get("content-type")!, /^text\/javascript/);
    assert.equal(reply.headers.get("content-encoding"), "gzip");
    assert.ok((await reply.text()).length < 3000, "It holds a library of its own");
    assert.equal((await server.stop()).stderr, "");
  });

  it("are found in the folder of their sources, and in its parent", async () => {
    for (const folder of [sources, dirname(sources)]) {
      const flags = ["last-biscuit", "--matches", "20", "--json"];
      const { stdout } = await runCommand(["simulate", ...flags], { GAMES: folder });
      assert.equal((JSON.parse(stdout) as { matches: number }).matches, 20);
    }
  });

  it("are simulated in their modes too", async () => {
    const flags = ["--games", dash, "--option", "mode=far", "--matches", "1"];
    assert.match((await runCommand(["simulate", "dash", ...flags])).stdout, /^Far\n/);
  });

  it("are played, unavailable while they are away, and verified with --games", async () => {
    const first = await serveCommand({ GAMES: biscuit });
    const { tokens, matchId } = await startMatch(first.url, "last-biscuit", 2, {});
    await first.stop("SIGKILL");
    const same = { DATA_DIR: first.dataDir, PORT: String(first.port) };
    const path = `matches/${matchId}/connections`;

    const without = await serveCommand(same);
    const refused = await fetch(`${first.url}api/${path}`, { method: "POST" });
    assert.match(await refused.text(), /match-unavailable/);
    await without.stop();

    const server = await serveCommand({ ...same, GAMES: biscuit });
    const rooms = await Promise.all(tokens.map((token) => connect(server.url, path, token)));
    const answered = [0, 0];
    await until(async () => {
      for (const [seat, room] of rooms.entries()) {
        const { decision, isDue } = (room.state.toJSON() as MatchView).seats[seat]!;
        if (!isDue || decision < answered[seat]!) continue;
        await room.request("act", { decision, action: { count: 1 } });
        answered[seat] = decision + 1;
      }
      return (rooms[0]!.state.toJSON() as MatchView).status === "finished";
    });
    const link = `${server.url}watch/${matchId}`;
    assert.equal((await runCommand(["verify", link, "--games", biscuit])).exitCode, 0);
    assertWrongCall(await runCommand(["verify", link]), /"last-biscuit".*--games/);
    await server.stop();
  });

  it("are each named at the start if they are faulty, and the rest are served", async () => {
    const games = temporaryFolder();
    const spoil = (id: string, change: (folder: string, manifest: string) => void) => {
      const folder = join(games, `z-${id}`);
      cpSync(biscuit, folder, { recursive: true });
      edit(join(folder, "game.json"), /"id": ".*"/, `"id":  "${id}"`);
      change(folder, join(folder, "game.json"));
    };
    cpSync(biscuit, join(games, "sound"), { recursive: true });
    cpSync(STARTER, join(games, "unbuilt"), { recursive: true });
    rmSync(join(games, "unbuilt/dist"), { recursive: true, force: true });
    mkdirSync(join(games, "empty"));
    spoil("last-biscuit", () => undefined);
    spoil("blackjack", () => undefined);
    spoil("newer", (_, manifest) => edit(manifest, /"kit": \d+/, '"kit": 9000, "new": 1'));
    spoil("garbled", (_, manifest) => writeFileSync(manifest, "{"));
    spoil("partial", (folder) => rmSync(assetOf(folder, "part-")));
    spoil("thrower", (folder) => writeFileSync(assetOf(folder, "rules-"), "null.dice;"));
    spoil("mute", (folder) => writeFileSync(assetOf(folder, "en-"), "export default {};"));
    spoil("unready", (folder) => edit(assetOf(folder, "rules-"), /setUp\(.*?\)\{/, "$&null.x;"));

    const server = await serveCommand({ GAMES: games });
    assert.deepEqual(
      (await listedAt(server.url)).map(({ id }) => id),
      ["last-biscuit"],
    );
    await startMatch(server.url, "blackjack", 1, {});
    const lines = (await server.stop()).stderr.trim().split("\n");
    const expected = [
      /"empty" in .* no game.json/,
      /"unbuilt" in .* not been built/,
      /"blackjack" in .*z-blackjack .* belongs to a built-in game/,
      /"z-garbled" in .* not JSON/,
      /"last-biscuit" in .*z-last-biscuit .* belongs to the game in .*sound/,
      /"newer" in .* newer kit 9000.* Upgrade Game Night/,
      /"partial" in .* which is not there/,
      /"mute" in .* need a title/,
      /"thrower" in .* threw TypeError/,
      /"unready" in .* threw TypeError/,
    ];
    assert.equal(lines.length, expected.length, lines.join("\n"));
    expected.forEach((cause, at) => assert.match(lines[at]!, cause));
    assertWrongCall(await runCommand(["simulate", "newer", "--games", games]), /newer kit/);
  });

  it("fail a simulation in one line if they throw", async () => {
    const folder = copyOf(STARTER);
    edit(join(folder, "rules.ts"), "plate.left -= count;", 'throw new Error("Crumbs");');
    const flags = ["last-biscuit", "--games", await build(folder)];
    const { exitCode, stderr } = await runCommand(["simulate", ...flags]);
    assert.match(stderr, /^last-biscuit threw Error: Crumbs\..*\n$/);
    assert.equal(exitCode, 1);
  });

  it("stop the start if their folder is not there", async () => {
    const ending = await runCommand(["--games", join(temporaryFolder(), "typo")]);
    assertWrongCall(ending, /^GAMES is ".*typo"\. Set it to a folder/);
  });
});

describe("game-night build", () => {
  const MISTAKES: [file: string, before: string | RegExp, after: string, said: RegExp][] = [
    [
      "rules.ts",
      "plate.left -= count;",
      "plate.left -= ;",
      /rules\.ts:\d+:\d+[^]*plate\.left -= ;/,
    ],
    [
      "screen.tsx",
      "itemAt, range",
      "itemAt, range as r, rnage as range",
      /"rnage" is not exported[^]*screen\.tsx:2/,
    ],
    [
      "rules.ts",
      /^/,
      'import { h } from "preact"; h("b", {});',
      /rules\.ts runs in Node too.*preact/,
    ],
    ["rules.ts", "biscuits: 15", "biscuits: 99", /option biscuits needs a default/],
    ["screen.tsx", "export default", "export const screen =", /screen\.tsx has no default export/],
  ];

  it("says where a mistake is, fails, and leaves the last build as it was", async () => {
    const sources = copyOf(STARTER);
    await build(sources);
    const built = readFileSync(join(sources, "dist/game.json"), "utf8");
    for (const [file, before, after, said] of MISTAKES) {
      edit(join(sources, file), before, after);
      const { exitCode, stderr } = await runCommand(["build", sources]);
      assert.match(stderr, said);
      assert.doesNotMatch(stderr, /node_modules/);
      assert.equal(exitCode, 1);
      assert.equal(readFileSync(join(sources, "dist/game.json"), "utf8"), built);
      cpSync(join(STARTER, file), join(sources, file));
    }
  });

  it("says what it lacks", async () => {
    assertWrongCall(await runCommand(["build", temporaryFolder()]), /no game\.json in/);
    const sources = copyOf(STARTER);
    rmSync(join(sources, "../node_modules"));
    assertWrongCall(await runCommand(["build", sources]), /Run npm install there/);
  });
});

describe("game-night new", () => {
  it("refuses a name that cannot be an id, and a folder that is in use", async () => {
    const parent = temporaryFolder();
    mkdirSync(join(parent, "used"));
    writeFileSync(join(parent, "used/notes.txt"), "Mine");
    const causes = {
      "My Game": /"My Game" cannot be a game's id/,
      "table-1": /cannot be a game's id/,
      blackjack: /id of a built-in game/,
      used: /not an empty folder/,
    };
    for (const [name, cause] of Object.entries(causes)) {
      assertWrongCall(await runCommand(["new", join(parent, name)]), cause);
    }
    assert.deepEqual(readdirSync(parent, { recursive: true }), ["used", join("used", "notes.txt")]);
  });
});
