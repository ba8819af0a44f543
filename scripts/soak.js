import { spawnSync } from "node:child_process";
import { prepare, ROOT } from "./prepare.js";

prepare();
const args = ["--import", "tsx", "test/system/soak.ts"];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
