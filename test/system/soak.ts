/** `npm run soak`. KILLS and SEED vary it. */
import { survive } from "./kills.ts";
import { CLASSICS, FULL_EVENING, MODES, SHORT_EVENING, SHOWS } from "./plans.ts";

const { KILLS = "200", SEED = "1" } = process.env;
const plans = [...CLASSICS, ...MODES, ...SHOWS, SHORT_EVENING, FULL_EVENING];
console.log(await survive(plans, Number(KILLS), SEED));
console.log(`Seed ${SEED}: nothing was lost or doubled, in ${Math.round(process.uptime())} s`);
