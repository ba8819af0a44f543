import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { npm, prepare, ROOT } from "./prepare.js";

prepare();
const peers = join(ROOT, "test/bench/peers");
if (!existsSync(join(peers, "node_modules")) && !npm("ci", peers)) process.exit(1);
const args = ["--import", "tsx", "test/bench/main.ts", ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
