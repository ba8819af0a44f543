// `npm test`, or `npm test -- rules server` for some of the suites.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findChromium, HOW_TO_GET_CHROMIUM } from "../test/support/chromium.js";
import { install, prepare, ROOT } from "./prepare.js";

/** @import { Tally } from "./test-reporter.js" */

/** Each suite, and what must be done before it can run. */
const SUITES = new Map([
  ["rules", install],
  ["server", install],
  ["cli", prepare],
  ["browser", prepare],
  ["system", prepare],
]);
/** These run only when they are named. */
const SLOW_SUITES = new Set(["system"]);

const named = process.argv.slice(2);
const unknown = named.find((name) => !SUITES.has(name));
if (unknown !== undefined) {
  console.error(`Unknown suite "${unknown}". Choose from ${[...SUITES.keys()].join(", ")}.`);
  process.exit(2);
}

/** @type {Tally} */
const total = { passed: 0, failed: 0, skipped: 0, skippedSuites: [] };
process.on("exit", report);

for (const [name, getReady] of SUITES) {
  if (named.length > 0 ? !named.includes(name) : SLOW_SUITES.has(name)) continue;
  getReady();
  const { passed, failed, skipped, skippedSuites } = runSuite(name);
  total.passed += passed;
  total.failed += failed;
  total.skipped += skipped;
  total.skippedSuites.push(...skippedSuites);
}
process.exitCode = total.failed > 0 ? 1 : 0;

/**
 * A run that crashes counts as one failure.
 * @param {string} name
 * @returns {Tally}
 */
function runSuite(name) {
  const folder = mkdtempSync(join(tmpdir(), "game-night-tally-"));
  const file = join(folder, "tally.json");
  const mocha = ["node_modules/mocha/bin/mocha.js", "--reporter", "./scripts/test-reporter.js"];
  const { status } = spawnSync(process.execPath, [...mocha, `test/${name}/**/*.test.ts`], {
    cwd: ROOT,
    env: { ...process.env, TALLY_FILE: file },
    stdio: "inherit",
  });
  /** @type {unknown} */
  const written = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  rmSync(folder, { recursive: true });
  const tally = {
    passed: 0,
    failed: 0,
    skipped: 0,
    skippedSuites: [],
    .../** @type {{}} */ (written),
  };
  return { ...tally, failed: Math.max(tally.failed, status === 0 ? 0 : 1) };
}

/**
 * Runs on exit, so that an install or a build that fails is counted too.
 * @param {number} exitCode
 */
function report(exitCode) {
  const { passed, failed, skipped, skippedSuites } = total;
  const lacksChromium = skipped > 0 && findChromium() === undefined;
  for (const suite of skippedSuites) {
    console.log(`Skipped${lacksChromium ? " for want of Chromium" : ""}: ${suite}`);
  }
  if (lacksChromium) console.log(HOW_TO_GET_CHROMIUM);

  const counts = [`${passed} passed`, `${Math.max(failed, exitCode === 0 ? 0 : 1)} failed`];
  if (skipped > 0) counts.push(`${skipped} skipped`);
  console.log(counts.join(", "));
}
