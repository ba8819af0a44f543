import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { npm, prepare, ROOT } from "./prepare.js";

prepare();
const peers = join(ROOT, "test/bench/peers");
if (!existsSync(join(peers, "node_modules")) && !npm("ci", peers)) process.exit(1);
// Bundled as the server is. Run from its sources, it would pay for what the loader adds to each function.
const { build } = await import("vite");
const floor = { ssr: "test/bench/floor-server.ts", outDir: "dist/bench" };
await build({ root: ROOT, configFile: false, logLevel: "warn", build: floor });
const args = ["--import", "tsx", "test/bench/main.ts", ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
