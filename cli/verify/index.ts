import { constants, openSync } from "node:fs";
import { delimiter, extname } from "node:path";
import type { Flaw } from "../../shared/match/parse-record.ts";
import type { CheckName, Checks } from "../../shared/match/verify.ts";
import { LANGUAGES, type Sentences } from "../../shared/text/languages.ts";
import { parseCount } from "../../shared/typed/numbers.ts";
import { addedFolders, type GamesFlag } from "../games.ts";
import { accepted, FAILED_CHECK, readLanguage, UsageError } from "../usage.ts";
import type { Finding } from "./check.ts";
import { runConfined, type Stop } from "./confine.ts";
import { DEFAULT_SECONDS } from "./limits.ts";

const SECONDS = { min: 1, max: 3600 };
/** The other two need a browser that was there. */
const CHECKS: CheckName[] = ["commitment", "seed", "log", "result"];
/** It lies beside this file, in the source and in the build. */
const CHECKER = new URL(`./check${extname(import.meta.url)}`, import.meta.url);

export interface VerifyFlags extends GamesFlag {
  seconds?: string;
  lang?: string;
}

export async function verify(source: string, flags: VerifyFlags): Promise<void> {
  const { fairness } = await LANGUAGES[readLanguage(flags.lang ?? "en")].load();
  const seconds = accepted(parseCount(flags.seconds ?? `${DEFAULT_SECONDS}`, "--seconds", SECONDS));
  const args = [`${seconds}`, addedFolders(flags).join(delimiter)];
  const outcome = /^https?:\/\//i.test(source)
    ? await runConfined<Finding>(CHECKER, [...args, source])
    : await runConfined<Finding>(CHECKER, args, open(source));

  if ("stop" in outcome) {
    throw new UsageError(`Cannot check "${source}": ${sayStop(outcome.stop, seconds)}.`);
  }
  const { answer } = outcome;
  if ("unreadable" in answer) throw unreadable(source, answer.unreadable);
  if ("faultyGame" in answer) throw new UsageError(answer.faultyGame);
  if ("flaw" in answer) throw new UsageError(sayFlaw(answer.flaw, source));
  printVerdict(answer.checks, fairness);
}

/** Here, since a path such as /dev/fd/63 means nothing to another process. It never waits. */
function open(path: string): number {
  try {
    return openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    throw unreadable(path, (error as Error).message);
  }
}

function unreadable(source: string, cause: string): UsageError {
  return new UsageError(`Cannot read "${source}": ${cause}.`);
}

function printVerdict(checks: Checks, fairness: Sentences["fairness"]): void {
  for (const name of CHECKS) {
    const verdict = checks[name];
    const words = fairness.checks[name];
    if (verdict === undefined) console.log(`- ${words.unchecked}`);
    else console.log(verdict ? `✓ ${words.passed}` : `✗ ${words.failed}`);
  }
  for (const line of [fairness.unwitnessed, ...fairness.neverChecked]) console.log(`- ${line}`);
  const hasPassed = CHECKS.every((name) => checks[name]);
  console.log(hasPassed ? fairness.passed : fairness.failed);
  if (!hasPassed) process.exitCode = FAILED_CHECK;
}

function sayStop(stop: Stop, seconds: number): string {
  return {
    computing: `it takes over ${seconds} s to replay; on a slow computer, raise --seconds`,
    waiting: `it did not arrive within ${seconds} s; on a slow line, raise --seconds`,
    memory: "it takes more memory than any real match",
    crash: "the process that was checking it ended without a verdict",
  }[stop];
}

function sayFlaw(flaw: Flaw, source: string): string {
  const notRecord = `"${source}" is not a match's record`;
  switch (flaw.code) {
    case "still-playing":
      return "That match is still being played, and its secret is revealed only when it ends.";
    case "unavailable":
      return `That record is unavailable here: it needs version ${flaw.rulesVersion} of the rules of "${flaw.game}" and format ${flaw.format}, which a newer version of Game Night may have. Name an added game's folder with --games.`;
    case "not-json":
      return `${notRecord}: it is not JSON.`;
    case "wrong-field":
      return `${notRecord}: its ${flaw.field} is missing or wrong.`;
    case "wrong-seats":
      return `${notRecord}: its game seats ${flaw.min === flaw.max ? "exactly" : `${flaw.min} to`} ${flaw.max}.`;
    case "wrong-option":
      return `${notRecord}: its options.${flaw.key} is not a value that the game offers.`;
    case "too-long":
      return `${notRecord}: its log runs for over ${flaw.minutes} minutes, longer than the game can.`;
  }
}
