import { MAX_SEATS } from "../limits.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { parseCount } from "../typed/numbers.ts";

export type Options = Record<string, unknown>;
export type OptionValue = number | boolean | string;

/** The values that an option can take. The lobby and the command line are both built from it. */
export type OptionRange =
  | { kind: "count"; min: number; max: number }
  | { kind: "switch" }
  | {
      kind: "choice";
      choices: readonly string[];
      /** A preset drops the host's own values for the options that it sets. */
      resets?: readonly string[];
      /** Also takes a list with commas, a choice for each seat. */
      bySeat?: true;
    };

export type OptionRanges = Readonly<Record<string, OptionRange>>;

const SWITCH_WORDS = new Map([
  ...["true", "on", "yes"].map((word) => [word, true] as const),
  ...["false", "off", "no"].map((word) => [word, false] as const),
]);

export function parseOption(
  ranges: OptionRanges,
  key: string,
  typed: string,
): OptionValue | Refused {
  const range = Object.hasOwn(ranges, key) ? ranges[key] : undefined;
  if (!range) return refuse({ code: "no-such-option", key, known: Object.keys(ranges) });
  if (range.kind === "count") return parseCount(typed, key, range);

  const word = typed.trim().toLowerCase();
  if (range.kind === "switch") {
    return (
      SWITCH_WORDS.get(word) ??
      refuse({ code: "not-a-choice", field: key, choices: ["true", "false"] })
    );
  }
  const { choices, bySeat } = range;
  const words = bySeat ? word.split(/\s*,\s*/, MAX_SEATS + 1) : [word];
  const isKnown = words.length <= MAX_SEATS && words.every((it) => choices.includes(it));
  return isKnown ? words.join() : refuse({ code: "not-a-choice", field: key, choices });
}

/** Reads `KEY=VALUE` pairs. A later pair overrides an earlier one. */
export function parseOptions(
  ranges: OptionRanges,
  pairs: readonly string[],
): Record<string, OptionValue> | Refused {
  const chosen: Record<string, OptionValue> = {};
  for (const pair of pairs) {
    const [name = "", ...rest] = pair.split("=");
    const key = name.trim();
    const value = parseOption(ranges, key, rest.join("="));
    if (isRefused(value)) return value;
    chosen[key] = value;
  }
  return chosen;
}

export function couldBeChosen(ranges: OptionRanges, key: string, value: unknown): boolean {
  const isPlain =
    typeof value === "string" || typeof value === "number" || typeof value === "boolean";
  return isPlain && parseOption(ranges, key, String(value)) === value;
}
