import assert from "node:assert/strict";
import { runCommand } from "../support/command.ts";

type Figures = Record<"rounds" | "houseEdge" | "naturalRate", number>;

async function simulate(flags: string) {
  const { exitCode, stdout, stderr } = await runCommand(`simulate blackjack ${flags}`.split(" "));
  assert.deepEqual({ exitCode, stderr }, { exitCode: 0, stderr: "" });
  return stdout;
}

const figures = async (flags: string) => JSON.parse(await simulate(`--json ${flags}`)) as Figures;

describe("game-night simulate blackjack", () => {
  it("plays as many --rounds as asked, and prints the documented fields", async () => {
    const report = await figures("--rounds 123");
    const fields = ["rounds", "houseEdge", "naturalRate"];
    assert.deepEqual([Object.keys(report), report.rounds], [fields, 123]);
  });

  it("deals the same cards for a seed, so that 1:1 costs half a bet a natural", async () => {
    // About one natural in 22 meets the dealer's, and is paid nothing either way.
    const run = "--rounds 20000 --seed odds --option preset=european";
    const [usual, mean] = await Promise.all([figures(run), figures(`${run} --option payout=1:1`)]);
    const paidShare = (mean.houseEdge - usual.houseEdge) / (usual.naturalRate / 2);
    assert.equal(mean.naturalRate, usual.naturalRate);
    assert.ok(paidShare > 0.9 && paidShare < 1, String(paidShare));
  });

  it("prints a table and a histogram by default", async () => {
    assert.match(await simulate("--rounds 500"), /^Blackjack\n[^]* 500\n +House edge[^]*█/);
  });
});
