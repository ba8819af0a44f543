// npm runs this after `npm install`, before `npm pack`, and twice when it installs from a git URL.
import { copyFileSync, existsSync, lstatSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, install, noteInstalled, npm, ROOT } from "./prepare.js";

// To install from git, npm first runs a second npm in a temporary clone. With `--global` that one is
// global too: it swaps the folder that is being installed, dependencies and all, for a link to the
// clone, which is about to be deleted. Once it has gone, a folder with the dependencies is put back.
if (process.env["_PACOTE_NO_PREPARE_"] && ROOT.includes("git-clone")) process.exit();
const displaced = findLinkToThisClone();
if (displaced) {
  rmSync(displaced);
  mkdirSync(displaced);
}

if (!existsSync(join(ROOT, "node_modules/vite"))) install();
else if (["ci", "install"].includes(process.env.npm_command ?? "")) noteInstalled();
build();

if (displaced) {
  for (const file of ["package.json", "package-lock.json"]) {
    copyFileSync(join(ROOT, file), join(displaced, file));
  }
  if (!npm("ci --omit=dev", displaced)) process.exit(1);
  rmSync(join(displaced, "package-lock.json"));
}

function findLinkToThisClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !ROOT.includes("git-clone")) return undefined;
  const path = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/game-night");
  const isLink = existsSync(path) && lstatSync(path).isSymbolicLink();
  return isLink && realpathSync(path) === realpathSync(ROOT) ? path : undefined;
}
