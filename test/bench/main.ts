import { measureNetcode } from "./netcode.ts";
import { measurePressToTv } from "./press-to-tv.ts";

const seconds = process.argv.includes("--quick") ? 20 : 60;
const figures = { ...(await measureNetcode(seconds)), ...(await measurePressToTv(seconds)) };
if (process.argv.includes("--json")) console.log(JSON.stringify(figures));
else console.table(figures);
process.exit();
