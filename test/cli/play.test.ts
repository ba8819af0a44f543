import assert from "node:assert/strict";
import manifest from "../../package.json" with { type: "json" };
import { interruptCommand, pipeCommand, runCommand } from "../support/command.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

/** Plays to the end of the input, which must be clean, and returns what was printed. */
async function play(args: string, lines: string[], ending = "\n"): Promise<string> {
  const input = lines.map((line) => line + ending).join("");
  const { exitCode, stdout, stderr } = await pipeCommand(["play", ...args.split(" ")], input);
  assert.deepEqual({ exitCode, stderr }, { exitCode: 0, stderr: "" });
  assert.ok(!stdout.includes("\u001B"), "a pipe got an escape code");
  return stdout;
}

const enters = (count: number) => Array.from({ length: count }, () => "");

describe("game-night play", () => {
  it("refuses an unknown game, option or language", async () => {
    assertWrongCall(await runCommand(["play", "chess"]), /Unknown game "chess"/);
    assertWrongCall(await runCommand(["play", "blackjack", "--option", "decks=9"]), /1 to 8/);
    assertWrongCall(await runCommand(["play", "mower", "--lang", "fr"]), /en or sv/);
  });

  it("leaves cleanly on Ctrl-C", async () => {
    const { exitCode, stderr } = await interruptCommand(["play", "space-race"], /How many/);
    assert.deepEqual({ exitCode, stderr }, { exitCode: 130, stderr: "" });
  });

  it("sends a Quidditch player to the browser", async () => {
    assert.match(await play("quidditch", []), /needs a browser.*"game-night"/);
  });

  describe("space-race", () => {
    it("asks again for a wrong number of players, and gives the same game for the same seed", async () => {
      const input = ["7", "two", "", " 6 ", ...enters(40)];
      const printed = await play("space-race --seed one", input);
      assert.equal(printed.match(/Type a whole number from 2 to 6/g)?.length, 3);
      assert.match(printed, /^Six rolls \d and \d, and flies to \d+\..*Fuel left: \d+\.$/m);
      assert.match(
        printed,
        /(The winners? (is|are) .*|Nobody won)!\n +Name +Square +Fuel\n( +\w+ +\d+ +\d+\n){6}/,
      );
      assert.equal(await play("space-race --seed one", input, "\r\n"), printed);
      assert.notEqual(await play("space-race --seed two", input), printed);
    });

    it("says who has run dry and that nobody won, and starts over only on Y", async () => {
      // Five fuel is three landings at most.
      const first = await play("space-race --seed dry --option fuel=5", ["2", ...enters(9)]);
      assert.match(first, /One has run dry[^]*Nobody won![^]*Thanks for playing!\n$/);
      const rounds = enters(first.match(/Press Enter/g)?.length ?? 0);
      for (const [answer, questions] of Object.entries({ Y: 2, y: 2, yes: 1, n: 1 })) {
        const printed = await play("space-race --seed dry --option fuel=5", [
          "2",
          ...rounds,
          answer,
        ]);
        assert.equal(printed.match(/How many players/g)?.length, questions, answer);
      }
    });
  });

  describe("blackjack", () => {
    it("prints the house rules, takes only legal answers, repeats the bet and carries chips over", async () => {
      const input = ["h", "N", "15", "lots", "50", "p", "stand", "n", "", "s", "q"];
      const printed = await play("blackjack --seed a --option preset=classic", input);
      assert.match(printed, /Blackjack pays 1 to 1\.[^]*The dealer wins ties\./);
      assert.match(printed, /Type n or q\./);
      assert.equal(printed.match(/from 10 to 500, in steps of 10/g)?.length, 2);
      assert.match(printed, /Enter for 50/);
      assert.doesNotMatch(printed, /\] (Double|Split|Surrender)/);

      const results = Array.from(printed.matchAll(/(wins|loses) (\d+)/g), ([, way, chips]) =>
        way === "wins" ? Number(chips) : -Number(chips),
      );
      assert.deepEqual(results.map(Math.abs), [50, 50]);
      const left = (1000 + results[0]! + results[1]!).toLocaleString("en-GB");
      assert.match(printed, new RegExp(`You leave with ${left} chips`));
    });

    it("deals the same cards in Swedish, to the Swedish letters, and redraws after each", async () => {
      const suits = (printed: string) => printed.match(/[♠♥♦♣]/g)?.join("");
      const english = await play("blackjack --seed a", ["n", "", "h", "s", "q"]);
      const swedish = await play("blackjack --seed a --lang sv", ["n", "", "k", "s", "a"]);
      assert.match(swedish, /\[k\] Ta kort/);
      assert.equal(suits(swedish), suits(english));
      const hands = Array.from(
        english.matchAll(/You +(.*?) {2}\(/g),
        ([, cards]) => cards?.split(" ").length,
      );
      assert.deepEqual(hands.slice(0, 5), [1, 1, 2, 2, 3]);
    });
  });

  describe("mower", () => {
    it("registers competitors, takes their times and names first, second and third", async () => {
      const entries = ["Ada", "Toro", "ADA", "", "Bo", "Toro", "Cy", "toro", "Viking", ""];
      const times = ["70", "0", "1.01.5", "80", "70", "60,25", "55s"];
      const printed = await play("mower", ["5", "2", ...entries, "9", "1", ...times, "2", "4"]);
      for (const complaint of [
        /from 2 to 4/,
        /already entered/,
        /at least 2/,
        /only 2 mowers/,
        /1, 2, 3 or 4/,
        /above zero/,
      ]) {
        assert.match(printed, complaint);
      }
      assert.match(
        printed,
        /1\. Enter Result\n2\. Display Result\n3\. View program credits\n4\. Exit program/,
      );
      assert.match(printed, /1st +Bo +Toro +1:01\.500 +1:00\.250 +2:01\.750/);
      assert.match(printed, /First: Bo\nSecond: Cy\nThird: Ada\n[^]*Thank you/);
    });

    it("gives the credits, refuses a sixth competitor, and keeps an escape code as text", async () => {
      const entries = ["\u001B[2J", "B", "C", "D", "E"].flatMap((name) => [name, name]);
      const printed = await play("mower-scores", ["", ...entries, "F", "", "3"]);
      assert.match(printed, /␛\[2J is entered[^]*room for 5/);
      for (const credit of [
        "Game Night",
        manifest.author,
        manifest.version,
        manifest.releaseDate,
      ]) {
        assert.ok(printed.includes(credit), credit);
      }
    });
  });
});
