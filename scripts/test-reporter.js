import { writeFileSync } from "node:fs";
import Mocha from "mocha";

/** @typedef {{ passed: number, failed: number, skipped: number, skippedSuites: string[] }} Tally */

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
    runner.once("end", () => {
      const { passes: passed, failures: failed, pending: skipped } = this.stats;
      /** @type {Tally} */
      const tally = { passed, failed, skipped, skippedSuites: [...skippedSuites] };
      if (process.env.TALLY_FILE) writeFileSync(process.env.TALLY_FILE, JSON.stringify(tally));
    });
  }
}
