import { measureNetcode } from "./netcode.ts";

const figures = await measureNetcode(process.argv.includes("--quick") ? 20 : 60);
if (process.argv.includes("--json")) console.log(JSON.stringify(figures));
else console.table(figures);
process.exit();
