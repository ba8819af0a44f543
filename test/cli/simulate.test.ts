import assert from "node:assert/strict";
import { runCommand } from "../support/command.ts";

type Figures = Record<"matches" | "meanRounds" | "sharedWinRate" | "noWinnerRate", number>;

async function simulate(flags: string) {
  const { exitCode, stdout, stderr } = await runCommand(`simulate space-race ${flags}`.split(" "));
  assert.deepEqual({ exitCode, stderr }, { exitCode: 0, stderr: "" });
  return stdout;
}

const figures = async (flags: string) => JSON.parse(await simulate(`--json ${flags}`)) as Figures;

describe("game-night simulate", () => {
  it("prints one JSON object with the documented fields", async () => {
    const report = await figures("--matches 10");
    const fields = ["matches", "meanRounds", "sharedWinRate", "noWinnerRate"];
    assert.deepEqual([Object.keys(report), report.matches], [fields, 10]);
  });

  const exactOdds = [
    { players: 2, meanRounds: 6.8688, sharedWinRate: 0.077_09, noWinnerRate: 0.037_38 },
    { players: 6, meanRounds: 5.0222, sharedWinRate: 0.226_18, noWinnerRate: 0.000_05 },
  ];
  for (const exact of exactOdds) {
    it(`agrees with the exact odds for ${exact.players} players, as fractions`, async () => {
      const matches = 10_000;
      const report = await figures(`--players ${exact.players} --matches ${matches} --seed odds`);
      // Four standard errors. The number of rounds has a standard deviation below 4.
      const isNear = (name: keyof Figures & keyof typeof exact, variance: number) =>
        Math.abs(report[name] - exact[name]) < 4 * Math.sqrt(variance / matches);
      assert.ok(isNear("meanRounds", 16), JSON.stringify(report));
      for (const rate of ["sharedWinRate", "noWinnerRate"] as const) {
        assert.ok(isNear(rate, exact[rate] * (1 - exact[rate])), JSON.stringify(report));
      }
    });
  }

  it("repeats its figures for the same seed, and not for another or none", async () => {
    const seeds = [" --seed a", " --seed a", " --seed b", "", ""];
    const runs = await Promise.all(seeds.map((seed) => simulate(`--matches 2000${seed}`)));
    assert.equal(runs[0], runs[1]);
    assert.equal(new Set(runs).size, 4);
  });

  it("takes repeated options: nobody reaches the Finish on 5 fuel", async () => {
    const report = await figures("--matches 200 --option fuel=5 --option singleStep=off");
    assert.equal(report.noWinnerRate, 1);
  });

  it("prints a table and a histogram by default", async () => {
    const text = await simulate("--matches 500");
    assert.match(text, /^Space Race\n[^]* 500\n/);
    assert.match(text, /^ +6 +\d+\.\d\d% +█+$/m);
  });
});

describe("game-night simulate quidditch", () => {
  const call = "simulate quidditch --matches 4 --seed a --option lastLevel=2";
  const print = async (flags: string) => (await runCommand(`${call}${flags}`.split(" "))).stdout;

  it("reports the documented fields by level, for medium bots unless told", async () => {
    const [plain, medium, uneven] = await Promise.all(
      ["", " --option bots=medium", " --option bots=easy,hard"].map((bots) =>
        print(` --json${bots}`),
      ),
    );
    assert.equal(plain, medium);
    const { levels } = JSON.parse(uneven!) as { levels: Record<string, number>[] };
    const fields = ["level", "medianSeconds", "medianMoves", "firstSeatWinRate", "uncaughtRate"];
    assert.deepEqual(levels.map(Object.keys), [fields, fields]);
    assert.equal(levels[0]!["firstSeatWinRate"], 0);
  });

  it("prints the levels as a table", async () => {
    assert.match(await print(""), /^ +Level +Median seconds .* Uncaught\n +1 +\d\.\d+ .*%\n +2 /m);
  });
});
