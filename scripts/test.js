// `npm test`, or `npm test -- rules server` for some of the suites. With `--browser` or
// `--no-browser` it runs only the files that need one, or only the others.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { findChromium, HOW_TO_GET_CHROMIUM } from "../test/support/chromium.js";
import { install, prepare, ROOT } from "./prepare.js";

/** @import { Tally } from "./test-reporter.js" */

/** Each suite, the longest first, and what must be done before it can run. */
const SUITES = new Map([
  ["system", prepare],
  ["browser", prepare],
  ["server", install],
  ["cli", prepare],
  ["rules", install],
]);
/** These run only when they are named. */
const SLOW_SUITES = new Set(["system"]);
const NEEDS_A_BROWSER = /support\/(browser|webdriver)/;

const FLAGS = ["--browser", "--no-browser"];

const given = process.argv.slice(2);
const named = given.filter((it) => !FLAGS.includes(it));
const unknown = named.find((name) => !SUITES.has(name));
if (unknown !== undefined) {
  console.error(`Unknown suite "${unknown}". Choose from ${[...SUITES.keys()].join(", ")}.`);
  process.exit(2);
}

/** @type {Tally} */
const total = { passed: 0, skipped: 0, failures: [], skippedSuites: [] };
process.on("exit", report);

const chosen = [...SUITES].filter(([name]) =>
  named.length > 0 ? named.includes(name) : !SLOW_SUITES.has(name),
);
for (const [, getReady] of chosen) getReady();
const waiting = chosen.flatMap(([name]) => batchesOf(name));
/** Reports are printed one after another, so that those of two batches do not mix. */
let printing = Promise.resolve();
await Promise.all(Array.from({ length: availableParallelism() }, runBatches));
await printing;
process.exitCode = total.failures.length > 0 ? 1 : 0;

/**
 * A suite's files, in batches that run side by side. Those that need a browser stay together, since
 * one browser can fill two cores, while the others mostly wait.
 * @param {string} suite
 */
function batchesOf(suite) {
  const folder = join(ROOT, "test", suite);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.ts"))
    .toSorted()
    .map((name) => join(folder, name));
  const inBrowser = files.filter((file) => NEEDS_A_BROWSER.test(readFileSync(file, "utf8")));
  const others = files.filter((file) => !inBrowser.includes(file));
  return [
    given.includes("--no-browser") ? [] : inBrowser,
    given.includes("--browser") ? [] : others,
  ].filter((batch) => batch.length > 0);
}

async function runBatches() {
  for (let batch = waiting.shift(); batch; batch = waiting.shift()) {
    const { passed, skipped, failures, skippedSuites } = await runBatch(batch);
    total.passed += passed;
    total.skipped += skipped;
    total.failures.push(...failures);
    total.skippedSuites.push(...skippedSuites);
  }
}

/**
 * A run that crashes counts as one failure.
 * @param {string[]} files
 * @returns {Promise<Tally>}
 */
async function runBatch(files) {
  const folder = mkdtempSync(join(tmpdir(), "game-night-tally-"));
  const file = join(folder, "tally.json");
  const mocha = ["node_modules/mocha/bin/mocha.js", "--reporter", "./scripts/test-reporter.js"];
  const colour = process.stdout.isTTY ? ["--color"] : [];
  const child = spawn(process.execPath, [...mocha, ...colour, ...files], {
    cwd: ROOT,
    env: { ...process.env, TALLY_FILE: file },
    stdio: ["ignore", "pipe", "inherit"],
  });
  // Roomy, or a batch whose report must wait its turn would wait with it.
  const output = child.stdout.pipe(new PassThrough({ highWaterMark: 2 ** 28 }));
  printing = printing.then(() => pipeline(output, process.stdout, { end: false }));
  await once(child, "close");
  /** @type {unknown} */
  const written = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  rmSync(folder, { recursive: true });
  /** @type {Tally} */
  const tally = {
    passed: 0,
    skipped: 0,
    failures: [],
    skippedSuites: [],
    .../** @type {{}} */ (written),
  };
  if (child.exitCode !== 0 && tally.failures.length === 0) {
    tally.failures.push(`Mocha broke off with ${child.exitCode ?? child.signalCode}`);
  }
  return tally;
}

/**
 * Runs on exit, so that an install or a build that fails is counted too.
 * @param {number} exitCode
 */
function report(exitCode) {
  const { passed, skipped, failures, skippedSuites } = total;
  const lacksChromium = skipped > 0 && findChromium() === undefined;
  for (const suite of skippedSuites) {
    console.log(`Skipped${lacksChromium ? " for want of Chromium" : ""}: ${suite}`);
  }
  if (lacksChromium) console.log(HOW_TO_GET_CHROMIUM);
  for (const failure of failures) console.log(`Failed: ${failure}`);

  const counts = [
    `${passed} passed`,
    `${Math.max(failures.length, exitCode === 0 ? 0 : 1)} failed`,
  ];
  if (skipped > 0) counts.push(`${skipped} skipped`);
  console.log(counts.join(", "));
}
