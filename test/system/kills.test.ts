import { survive } from "./kills.ts";
import { CLASSICS, MODES, SHORT_EVENING, SHOWS } from "./plans.ts";

const { SEED = "1" } = process.env;
/** Those that are aimed at a moment come on top. */
const KILLS = 6;
const RUNS = {
  "the classic games and an evening": [...CLASSICS, SHORT_EVENING],
  "the modes, Yes, But and Lost Property": [...MODES, ...SHOWS],
};

describe(`Clubs whose server is killed (SEED=${SEED})`, () => {
  for (const [name, plans] of Object.entries(RUNS)) {
    it(`lose and double nothing of ${name}`, async () => {
      console.log((await survive(plans, KILLS, SEED)).replace(/^/gm, "    "));
    }).timeout(900_000);
  }
});
