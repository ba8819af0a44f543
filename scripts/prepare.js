// Plain JavaScript on Node's own modules, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import "../cli/node-version.cjs";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const INSTALLED = "node_modules/.installed";
const FOLDERS = ["games", "shared", "server", "client", "cli", "testing", "scripts"];
const SOURCES = [...FOLDERS, "examples", "docs", "vite.config.ts", "package.json"];

/** Installs and builds whatever is missing or stale. */
export function prepare() {
  install();
  build();
}

export function build() {
  refresh("dist/.built", fingerprintOf([...SOURCES, "package-lock.json"]), "Building", () =>
    npm("run --silent build -- --logLevel warn"),
  );
}

/** Installs the dependencies, if they are missing or stale. */
export function install() {
  refresh(INSTALLED, installFingerprint(), "Installing", () => npm("ci --include=dev"));
}

/** For when npm has just installed them itself. */
export function noteInstalled() {
  const [file, fingerprint] = [join(ROOT, INSTALLED), installFingerprint()];
  if (!isStamped(file, fingerprint)) writeFileSync(file, fingerprint);
}

/**
 * Lets this Node.js use the install that another has made, so that the two can run side by side.
 * @public for .ci/run
 */
export function shareInstall() {
  appendFileSync(join(ROOT, INSTALLED), `\n${installFingerprint()}`);
}

/** npm leaves out each optional package that does not suit this Node.js and this machine. */
function installFingerprint() {
  const { version, platform, arch } = process;
  return [version, platform, arch, fingerprintOf(["package-lock.json"])].join(" ");
}

/**
 * Runs `make` unless the stamp says that it has been run on these very inputs.
 * @param {string} stamp
 * @param {string} fingerprint
 * @param {string} doing
 * @param {() => boolean} make
 */
function refresh(stamp, fingerprint, doing, make) {
  const file = join(ROOT, stamp);
  if (isStamped(file, fingerprint)) return;
  console.error(`${doing}…`);
  if (!make()) fail(`${doing} failed. The lines above say why.`);
  writeFileSync(file, fingerprint);
}

/**
 * @param {string} file
 * @param {string} fingerprint
 */
function isStamped(file, fingerprint) {
  return existsSync(file) && readFileSync(file, "utf8").split("\n").includes(fingerprint);
}

/** @param {string[]} inputs */
function fingerprintOf(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn))
    hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter(isSource).toSorted();
  return names.flatMap((name) => filesIn(join(path, name)));
}

/**
 * An example may have been installed and built where it lies.
 * @param {string} name
 */
export function isSource(name) {
  return name !== "dist" && name !== "node_modules";
}

/**
 * Through a shell, since npm is a batch file on Windows. Its output goes to standard error, which
 * keeps standard output for the command's own. The flags undo those of an npm that has called us.
 * @param {string} command
 */
export function npm(command, cwd = ROOT) {
  const flags = "--prefix . --global=false --dry-run=false --ignore-scripts --no-audit --no-fund";
  const line = `npm ${flags} --loglevel=error ${command}`;
  return spawnSync(line, { cwd, shell: true, stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}
