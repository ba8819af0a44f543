import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../scripts/prepare.js";
import { runCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { GREEDY, longestLive, serveEndlessReplies } from "../support/hard-records.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

const run = promisify(execFile);
/** So that it is never the clock that decides a test of something else. */
const UNHURRIED = ["--seconds", "60"];
const HURRIED = ["--seconds", "1"];

function fileOf(content: string): string {
  const file = join(temporaryFolder(), "record.json");
  writeFileSync(file, content);
  return file;
}

describe("The limits of game-night verify", () => {
  it("lie above the largest match, even saved indented, with a BOM and CRLF", async () => {
    const json = JSON.stringify(longestLive("mower"), null, 4).replaceAll("\n", "\r\n");
    const { stdout, stderr } = await runCommand(["verify", fileOf(`\uFEFF${json}`), ...UNHURRIED]);
    assert.match(stdout, /Fairness check passed/, stderr);
  });

  it("stop a replay that never ends", async () => {
    const file = fileOf(GREEDY["a blade that mows for ever"]());
    assertWrongCall(await runCommand(["verify", file, ...HURRIED]), /within 1 s|over 1 s/);
  });

  it("stop JSON that inflates in memory", async () => {
    const file = fileOf(GREEDY["JSON that inflates"]());
    assertWrongCall(await runCommand(["verify", file, ...UNHURRIED]), /more memory/);
  });

  it("stop a reply that never comes, drips or unpacks without end", async () => {
    const { url, close } = await serveEndlessReplies();
    try {
      for (const path of ["/silent", "/dripping"]) {
        assertWrongCall(await runCommand(["verify", url + path, ...HURRIED]), /1 s.*--seconds/);
      }
      const unpacked = await runCommand(["verify", `${url}/compressed`, ...UNHURRIED]);
      assertWrongCall(unpacked, /over 64 MB|more memory/);
    } finally {
      close();
    }
  });

  it("are set up from the source too, under tsx", async () => {
    const record = "test/fixtures/records/quidditch.json";
    const args = ["--import=tsx", "cli/main.ts", "verify", record, ...UNHURRIED];
    assert.match((await run(process.execPath, args, { cwd: ROOT })).stdout, /check passed/);
  });

  (process.platform === "win32" ? it.skip : it)(
    "stop an endless device and an empty pipe",
    async () => {
      assertWrongCall(await runCommand(["verify", "/dev/zero", ...UNHURRIED]), /over 64 MB/);
      const pipe = join(temporaryFolder(), "pipe");
      await run("mkfifo", [pipe]);
      assertWrongCall(await runCommand(["verify", pipe, ...HURRIED]), /1 s.*--seconds/);
    },
  );
});
