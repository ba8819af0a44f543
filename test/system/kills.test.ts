import { CLASSICS, MODES, survive } from "./kills.ts";

const { SEED = "1" } = process.env;

for (const [name, plans] of Object.entries({ games: CLASSICS, modes: MODES })) {
  describe(`Parties of all four ${name}`, () => {
    it(`lose and double nothing through 10 kills (SEED=${SEED})`, async () => {
      console.log(`    ${await survive(plans, 10, SEED)}`);
    }).timeout(240_000);
  });
}
