import { writeFileSync } from "node:fs";
import Mocha from "mocha";

/** @typedef {{ passed: number, skipped: number, failures: string[], skippedSuites: string[] }} Tally */

const LONGEST_CAUSE = 600;

/** Mocha's usual report, and a tally in `TALLY_FILE` for the test script to add up. */
export default class TallyReporter extends Mocha.reporters.Spec {
  /**
   * @param {Mocha.Runner} runner
   * @param {Mocha.MochaOptions} options
   */
  constructor(runner, options) {
    super(runner, options);
    /** @type {Set<string>} */
    const skippedSuites = new Set();
    runner.on("pending", (test) => skippedSuites.add(test.titlePath()[0] ?? test.title));
    /** @type {string[]} */
    const failures = [];
    runner.on("fail", (test, error) => {
      const cause = String(error).replaceAll(/\s+/g, " ").slice(0, LONGEST_CAUSE);
      failures.push(`${test.fullTitle()}: ${cause}`);
    });
    runner.once("end", () => {
      const { passes: passed, pending: skipped } = this.stats;
      /** @type {Tally} */
      const tally = { passed, skipped, failures, skippedSuites: [...skippedSuites] };
      if (process.env.TALLY_FILE) writeFileSync(process.env.TALLY_FILE, JSON.stringify(tally));
    });
  }
}
