import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { DATABASE_FILE } from "../../server/store/sqlite.ts";
import { runCommand, serveCommand, type ServingCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { createParty } from "../support/guests.ts";
import { startQuidditch } from "../support/live.ts";
import { TestServer } from "../support/server.ts";
import { until } from "../support/until.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

describe("The data folder", () => {
  let command: ServingCommand;
  let file: string;
  beforeEach(async () => {
    command = await serveCommand();
    file = join(command.dataDir, DATABASE_FILE);
  });
  afterEach(() => command.stop());

  async function assertStartRefused(cause: RegExp) {
    const bytes = () => [file, `${file}-wal`].filter(existsSync).map((it) => readFileSync(it));
    const before = bytes();
    assertWrongCall(await runCommand(["serve"], { DATA_DIR: command.dataDir }), cause);
    assert.deepEqual(bytes(), before);
  }

  it("is left untouched while another server has it open", async () => {
    await assertStartRefused(/Another server has the database.*Stop it/);
    assert.equal((await fetch(`${command.url}healthz`)).status, 200);
  });

  it("is left untouched when a newer version wrote it", async () => {
    await command.stop();
    const database = new Database(file);
    database.exec("INSERT INTO kysely_migration VALUES ('9999-future', '2099-01-01')");
    database.close();
    await assertStartRefused(/newer version of Game Night\. Upgrade/);
  });

  it("has everything in the one database file after a clean stop", async () => {
    const host = await createParty(Object.assign(new TestServer(), { url: command.url }));
    const { code } = host.lobby.state;
    await command.stop("SIGTERM");
    const copy = join(temporaryFolder(), DATABASE_FILE);
    copyFileSync(file, copy);
    assert.deepEqual(new Database(copy).prepare("SELECT code FROM parties").all(), [{ code }]);
  });

  it("holds every tick that was shown when SIGTERM stops a live game", async () => {
    const server = Object.assign(new TestServer(), { url: command.url });
    const { tabs, matchId } = await startQuidditch(server);
    // Between two of the regular flushes, which come every 50 ticks.
    await until(() => tabs[0].view.tick > 55 && tabs[0].view.tick % 50 < 25);
    assert.equal((await command.stop("SIGTERM")).exitCode, 0);
    await tabs[0].closed();

    const database = new Database(file);
    const query = "SELECT max(entry ->> 'tick') AS tick FROM log WHERE match_id = ?";
    const [{ tick }] = database.prepare(query).all(matchId) as [{ tick: number }];
    database.close();
    assert.ok(tick >= tabs[0].view.tick, `${tick} of ${tabs[0].view.tick} ticks were stored`);
  });
});
