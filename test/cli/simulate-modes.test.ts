import assert from "node:assert/strict";
import { runCommand } from "../support/command.ts";

const simulate = (line: string) => runCommand(["simulate", ...line.split(" ")]);

describe("game-night simulate, in a mode", () => {
  it("gives each seat's wins, with a strength for each", async () => {
    const bots = "--option bots=easy,hard,easy,easy";
    const { stdout } = await simulate(
      `space-race ${bots} --option mode=Mutiny --players 4 --matches 60 --seed 1 --json`,
    );
    const { seatWinRates } = JSON.parse(stdout) as { seatWinRates: number[] };
    assert.equal(seatWinRates.length, 4);
    assert.ok(seatWinRates[1]! >= 1.5 / 4, stdout);
  });

  it("plays whole matches for Blackjack's --rounds, and lists the seats", async () => {
    const { stdout } = await simulate("blackjack --option mode=showdown --rounds 30 --players 3");
    assert.match(stdout, /^Showdown\n\n +Matches +3\n[^]*Seat +Wins\n +0 .*\n +1 .*\n +2 .*%\n/);
  });

  it("names the modes, and the option, to someone who gets them wrong", async () => {
    const wrong = ["mode=turf", "modes=turf-war"].map((pair) => simulate(`mower --option ${pair}`));
    const [value, key] = await Promise.all(wrong);
    assert.deepEqual([value?.exitCode, key?.exitCode], [2, 2]);
    assert.match(value!.stderr, /classic or turf-war/);
    assert.match(key!.stderr, /or mode/);
  });
});
