// npm runs this after `npm install`, before `npm pack`, and when it installs from a git URL.
import { copyFileSync, existsSync, lstatSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, install, npm, ROOT } from "./prepare.js";

if (!existsSync(join(ROOT, "node_modules/vite"))) install();
build();
mendGlobalGitInstall();

/**
 * To install from git, npm runs a second npm in a temporary clone. With `--global` that one is global
 * too: it swaps the folder that is being installed, dependencies and all, for a link to the clone,
 * which is about to be deleted. This puts a folder with the dependencies back.
 */
function mendGlobalGitInstall() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isSecondNpm } = process.env;
  if (!prefix || isSecondNpm || !ROOT.includes("git-clone")) return;
  const target = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/game-night");
  const isLink = lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || !existsSync(target) || realpathSync(target) !== realpathSync(ROOT)) return;

  rmSync(target);
  mkdirSync(target);
  for (const file of ["package.json", "package-lock.json"]) {
    copyFileSync(join(ROOT, file), join(target, file));
  }
  if (!npm("ci --omit=dev", target)) process.exit(1);
}
