import { spawnSync } from "node:child_process";
import { prepare, ROOT } from "./prepare.js";

prepare();
const args = ["--import", "tsx", "test/bench/main.ts", ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
