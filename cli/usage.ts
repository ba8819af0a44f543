import { isRefused, type Refused } from "../shared/refusal.ts";
import { en } from "../shared/text/en/index.ts";
import { languageFor, LANGUAGES, type Language } from "../shared/text/languages.ts";
import { sayRefusal } from "../shared/text/sayings.ts";

export const FAILED_CHECK = 1;

/** A wrong call. Its message names the cause. */
export class UsageError extends Error {}

/** The value, or a UsageError that says why it was refused. */
export function accepted<Value>(outcome: Value | Refused): Value {
  if (isRefused(outcome)) throw new UsageError(sayRefusal(en, outcome.refusal));
  return outcome;
}

export function readLanguage(typed: string | undefined): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  if (typed === undefined) return languageFor([LC_ALL || LC_MESSAGES || LANG]);
  const language = languageFor([typed]);
  if (typed.toLowerCase().split(/[-_.]/)[0] === language) return language;
  const known = en.format.either(Object.keys(LANGUAGES));
  throw new UsageError(`Unknown language "${typed}". Choose ${known}.`);
}

/** A message may quote what was typed, which must not break the line or steer the terminal. */
export function oneLine(message: string): string {
  return message
    .trim()
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\u202A-\u202E]/gu, "\uFFFD");
}

/** A path as it would be typed in a command. */
export function quoted(path: string): string {
  return /^[\w./\\-]+$/.test(path) ? path : `"${oneLine(path)}"`;
}
