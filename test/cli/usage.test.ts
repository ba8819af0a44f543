import assert from "node:assert/strict";
import manifest from "../../package.json" with { type: "json" };
import { runCommand } from "../support/command.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

describe("The game-night command", () => {
  it("lists its commands for --help", async () => {
    const { exitCode, stdout, stderr } = await runCommand(["--help"]);
    assert.deepEqual([exitCode, stderr], [0, ""]);
    assert.match(stdout, /^Usage: game-night[^]*\n {2}serve [^]*\n {2}simulate /);
  });

  it("prints the package's version for --version", async () => {
    const ending = await runCommand(["--version"]);
    assert.deepEqual(ending, { exitCode: 0, stdout: `${manifest.version}\n`, stderr: "" });
  });

  const wrongCalls: [string, RegExp][] = [
    ["dance", /Unknown command "dance"/],
    ["--prot 80", /--prot.*--port/],
    ["serve --port", /--port/],
    ["simulate", /game/],
    ["simulate chess", /"chess".*space-race/],
    ["simulate constructor", /"constructor"/],
    ["simulate space-race again", /too many arguments/],
    ["simulate space-race --players 7", /players.*2.*6/],
    ["simulate space-race --matches 0", /matches/],
    ["simulate space-race --option fuel=4", /fuel.*5.*200/],
    ["simulate space-race --option speed=9", /speed.*fuel/],
    ["simulate space-race --rounds 5", /Use --matches, not --rounds/],
    ["simulate blackjack --matches 5", /Use --rounds, not --matches/],
    ["simulate blackjack --rounds 0", /rounds/],
    ["simulate blackjack --rounds many", /rounds/],
    ["simulate blackjack --players 2", /players/],
    ["simulate blackjack --option preset=reno", /preset.*vegas/],
  ];
  for (const [call, cause] of wrongCalls) {
    it(`names the cause in one line, and exits 2, for "${call}"`, async () => {
      assertWrongCall(await runCommand(call.split(" ")), cause);
    });
  }

  it("quotes a line break or a terminal escape harmlessly", async () => {
    const ending = await runCommand(["simulate", "a\nb\u001B[2J"]);
    assertWrongCall(ending, /Unknown game/);
    assert.ok(!ending.stderr.includes("\u001B"));
  });
});
