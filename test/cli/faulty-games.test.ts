import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/prepare.js";
import { runCopy } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { writeGame } from "../support/small-games.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

/** Runs a copy of the build that has this game beside its own. */
function runWithGame(files: Record<string, string>, ...args: string[]) {
  const cwd = temporaryFolder();
  for (const part of ["dist", "package.json"]) {
    cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  writeGame(join(cwd, "dist/games"), "snap", files);
  return runCopy({ cwd, program: process.execPath }, ["dist/cli/main.js", ...args]);
}

describe("The command, with a faulty game", () => {
  it("does not serve one whose rules are incomplete", async () => {
    const ending = await runWithGame({ "rules.mjs": 'export default { kind: "turn" };' }, "serve");
    assertWrongCall(ending, /^The game "snap" cannot be loaded: its rules have no setUp\./);
  });

  it("does not serve one whose manifest is not JSON", async () => {
    const ending = await runWithGame({ "game.json": "{" }, "serve");
    assertWrongCall(ending, /^The game "snap" cannot be loaded: its game.json is not JSON\./);
  });

  it("does not simulate one whose module throws", async () => {
    const ending = await runWithGame({ "rules.mjs": "null.dice;" }, "simulate", "snap");
    assertWrongCall(ending, /^The game "snap" cannot be loaded: its rules.mjs threw TypeError/);
  });
});
