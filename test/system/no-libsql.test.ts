import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ROOT } from "../../scripts/prepare.js";
import { explainNoSqlite } from "../../server/store/sqlite-drivers.ts";
import { runCommand, serveCommand, startCommand, type ServingCommand } from "../support/command.ts";
import { startRace } from "../support/guests.ts";
import { copyWithLibsql, findNodeWithSqlite } from "../support/no-libsql.ts";
import { usePostgres } from "../support/postgres.ts";
import { TestServer } from "../support/server.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

const SERVE = ["dist/cli/main.js", "serve"];

describe("Where libsql's binary does not load, and Node.js has an SQLite", () => {
  let program = "";
  before(function () {
    program = findNodeWithSqlite() ?? this.skip();
  });

  it("a match goes from one SQLite to the other and back, through kill -9, and each locks the other out", async () => {
    const broken = { program, cwd: copyWithLibsql("garbled") };
    let command: ServingCommand = await startCommand(SERVE, {}, broken);
    const place = { PORT: String(command.port), DATA_DIR: command.dataDir };
    const server = Object.assign(new TestServer(), { url: command.url });
    const race = await startRace(server);
    let { tabs } = race;

    async function roll() {
      const seat = tabs[0].state.seats.findIndex(({ isDue }) => isDue);
      assert.equal(await tabs[seat]?.roll(seat), undefined);
      await tabs[0].catchUp();
    }

    async function rollKillAndRestart(restart: () => Promise<ServingCommand>) {
      await roll();
      const { view } = tabs[0].state;
      assert.equal((await command.stop("SIGKILL")).stderr, "");
      command = await restart();
      await Promise.all([race.ada.openLobby(), race.bo.openLobby()]);
      tabs = [await race.ada.openMatch(), await race.bo.openMatch()];
      await tabs[0].catchUp();
      assert.deepEqual(tabs[0].state.view, view);
    }

    const { DATA_DIR } = place;
    assertWrongCall(await runCommand(["serve"], { DATA_DIR }), /Another server has/);
    await rollKillAndRestart(() => serveCommand(place));
    assertWrongCall(await runCommand(SERVE, { DATA_DIR }, broken), /Another server has/);
    await rollKillAndRestart(() => startCommand(SERVE, place, broken));
    await roll();
    const { exitCode, stderr } = await command.stop();
    assert.deepEqual({ exitCode, stderr }, { exitCode: 0, stderr: "" });
  });

  it("the store's tests pass", async function () {
    this.timeout(180_000);
    const names = ["store", "damaged-store", "locked-file", "full-disk"];
    const files = names.map((name) => `test/server/${name}.test.ts`);
    // With this variable, libsql looks for its binary where there is none.
    const options = { cwd: ROOT, env: { ...process.env, LIBSQL_JS_DEV: "1" } };
    const node = (...args: string[]) => promisify(execFile)(program, args, options);
    await assert.rejects(node("--eval", 'require("libsql")'));
    await node("node_modules/mocha/bin/mocha.js", "--exit", ...files).catch(
      ({ stdout }: { stdout: string }) => assert.fail(stdout),
    );
  });
});

describe("Where no SQLite loads", () => {
  const postgres = usePostgres();
  const flags = ["--no-experimental-sqlite"].filter((it) =>
    process.allowedNodeEnvironmentFlags.has(it),
  );
  const serve = [...flags, ...SERVE];
  const program = process.execPath;

  for (const [binary, cause] of [
    ["missing", /libsql is not installed for \w+ on \w+, .* Install Node\.js 24/],
    ["garbled", /libsql does not load \(.*index\.node.*\), .* Install Node\.js 24/],
  ] as const) {
    it(`one line says what to install: a binary that is ${binary}`, async () => {
      assertWrongCall(await runCommand(serve, {}, { program, cwd: copyWithLibsql(binary) }), cause);
    });
  }

  it("the C++ runtime is named on Windows, if there is a binary that could use it", () => {
    const windows = { platform: "win32", arch: "x64", version: "v20.19.0" } as const;
    const explain = (code: string) => explainNoSqlite({ name: "", message: "", code }, windows);
    assert.match(explain("ERR_DLOPEN_FAILED"), /Visual C\+\+ runtime/);
    assert.doesNotMatch(explain("MODULE_NOT_FOUND"), /C\+\+/);
  });

  it("PostgreSQL serves", async () => {
    const broken = { program, cwd: copyWithLibsql("garbled") };
    const command = await startCommand(serve, { DATABASE_URL: postgres.url }, broken);
    assert.equal((await fetch(`${command.url}healthz`)).status, 200);
    assert.equal((await command.stop()).stderr, "");
  });
});
