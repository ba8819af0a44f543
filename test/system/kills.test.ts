import { survive } from "./kills.ts";

const { SEED = "1" } = process.env;

describe("Parties of all four games", () => {
  it(`lose and double nothing through 10 kills (SEED=${SEED})`, async () => {
    console.log(`    ${await survive(10, SEED)}`);
  }).timeout(240_000);
});
