/** `npm run soak`. KILLS and SEED vary it. */
import { CLASSICS, survive } from "./kills.ts";

const { KILLS = "200", SEED = "1" } = process.env;
const outcome = await survive(CLASSICS, Number(KILLS), SEED);
console.log(`Seed ${SEED}: ${outcome}, in ${Math.round(performance.now() / 1000)} s`);
