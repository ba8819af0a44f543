import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { ROOT } from "../../scripts/prepare.js";
import { DATABASE_FILE } from "../../server/store/sqlite.ts";
import { freePort } from "../support/daemon.ts";
import { temporaryFolder } from "../support/folders.ts";
import { TestServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("A server whose log is on a full disk", () => {
  it("goes on, through a fault that it has to log", async () => {
    const env = { HOST: "127.0.0.1", PORT: String(await freePort()), DATA_DIR: temporaryFolder() };
    const child = spawn(process.execPath, [join(ROOT, "dist/cli/main.js")], {
      env,
      stdio: ["ignore", openSync("/dev/full", "w"), "inherit"],
      timeout: 30_000,
      killSignal: "SIGKILL",
    });
    const server = Object.assign(new TestServer(), { url: `http://127.0.0.1:${env.PORT}/` });
    const create = async () => (await server.post("api/parties", { name: "Ada", age: 30 })).status;
    await until(() => server.get("healthz").catch(() => undefined));

    const file = new Database(join(env.DATA_DIR, DATABASE_FILE));
    file.exec("BEGIN IMMEDIATE");
    assert.deepEqual([await create(), await create()], [503, 503]);
    file.exec("ROLLBACK");
    assert.equal(await create(), 200);
    child.kill();
    assert.deepEqual(await once(child, "exit"), [0, null]);
  });
});
