import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { prepare, ROOT } from "../../scripts/prepare.js";
import { DATABASE_FILE } from "../../server/store/sqlite.ts";
import { temporaryFolder } from "../support/folders.ts";
import { until } from "../support/until.ts";

describe("npm start", () => {
  before(prepare);

  it("stops its server cleanly when npm alone is sent SIGTERM", async () => {
    const dataDir = temporaryFolder();
    const env = { ...process.env, HOST: "127.0.0.1", PORT: "0", DATA_DIR: dataDir };
    // In a group of its own, so that a server which is left behind can be ended.
    const npm = spawn("npm", ["start"], { cwd: ROOT, env, detached: true });
    let [printed, hasEnded] = ["", false];
    npm.stdout.on("data", (text) => (printed += String(text)));
    npm.stderr.resume();
    // The server shares npm's output, which closes only once both have ended.
    npm.on("close", () => (hasEnded = true));
    const journal = join(dataDir, `${DATABASE_FILE}-wal`);
    const isInJournal = () => !!statSync(journal, { throwIfNoEntry: false })?.size;
    try {
      await until(() => printed.includes("On this computer"), 40_000);
      assert.ok(isInJournal());
      npm.kill("SIGTERM");
      await until(() => hasEnded);
      assert.ok(!isInJournal(), "The database was not closed");
    } finally {
      if (!hasEnded) process.kill(-npm.pid!, "SIGKILL");
    }
  });
});
