import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { playQuidditch, playRace } from "../rules/match/played.ts";
import { runCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { playOut, startRace } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

const OTHER = "77".repeat(32);

function verify(content: object | string, ...flags: string[]) {
  const file = join(temporaryFolder(), "record.json");
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  return runCommand(["verify", file, ...flags]);
}

describe("game-night verify", () => {
  const race = playRace().record;

  it("passes an honest file of either kind of game", async () => {
    for (const record of [race, playQuidditch().record]) {
      const { exitCode, stdout } = await verify(record);
      assert.match(stdout, /^(✓ .+\n){4}(- Not checked: .+\n)+Fairness check passed\n$/);
      assert.equal(exitCode, 0);
    }
  });

  it("says what it does not check, in either language", async () => {
    const renamed = { ...race, seats: race.seats.toReversed() };
    const { stdout } = await verify(renamed);
    for (const gap of ["names", "when it was played", "usual ones", "shown at the start"]) {
      assert.match(stdout, new RegExp(`^- Not checked: .*${gap}`, "m"));
    }
    assert.match((await verify(renamed, "--lang", "sv")).stdout, /- Inte kollat: spelarnas namn/);
  });

  const forgeries: [string, object, RegExp][] = [
    ["a changed secret", { secret: OTHER }, /✗ The server's secret/],
    ["a changed contribution", { contributions: [OTHER, ""] }, /✗ The seed/],
    ["an illegal action", { log: [{ seat: 1, action: { kind: "roll" } }] }, /✗ .*illegal/],
    ["another result", { result: { places: [2, 2], winners: [] } }, /✗ .*recorded result/],
  ];
  for (const [name, change, finding] of forgeries) {
    it(`exits 1 for ${name}`, async () => {
      const { exitCode, stdout } = await verify({ ...race, ...change });
      assert.match(stdout, finding);
      assert.equal(exitCode, 1);
    });
  }

  it("exits 2 for what it cannot check", async () => {
    assertWrongCall(await runCommand(["verify", join(temporaryFolder(), "none")]), /Cannot read/);
    assertWrongCall(await verify("{"), /not JSON/);
    assertWrongCall(await verify({ ...race, secret: "short" }), /its secret is missing or wrong/);
    assertWrongCall(await runCommand(["verify", temporaryFolder()]), /Cannot read .*EISDIR/);
  });

  it("calls a record unavailable when its rules are not here", async () => {
    assertWrongCall(await verify({ ...race, rulesVersion: 9 }), /unavailable here.* version 9 /);
  });

  it("lets neither a record nor its file's name steer the terminal", async () => {
    const steering = "\u001B[2J\u009B31m\u202E";
    for (const { stdout, stderr } of [
      await verify({ ...race, game: steering }),
      await runCommand(["verify", steering]),
    ]) {
      assert.match(stdout + stderr, /^[^\p{Cc}\p{Cf}]+\n$/u);
    }
  });

  describe("from a server", () => {
    const server = useServer();
    const verifyAt = (path: string) => runCommand(["verify", server.url + path]);

    it("takes the record's address or the watch link, once the match is over", async () => {
      const { tabs, matchId } = await startRace(server);
      assertWrongCall(await verifyAt(`watch/${matchId}`), /still being played/);
      await playOut(tabs);
      assert.equal((await verifyAt(`watch/${matchId}`)).exitCode, 0);
      assert.equal((await verifyAt(`api/matches/${matchId}`)).exitCode, 0);
      assertWrongCall(await verifyAt("watch/nothing"), /answered 404/);
    });
  });
});
