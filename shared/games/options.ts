import { isRefused, refuse, type Refused } from "../refusal.ts";
import { parseCount } from "../typed/numbers.ts";

export type Options = Record<string, unknown>;
export type OptionValue = number | boolean | string;

/** The values that an option can take. The lobby and the command line are both built from it. */
export type OptionRange =
  | { kind: "count"; min: number; max: number }
  | { kind: "switch" }
  /** A preset `resets` the options that it sets, when the host picks it. */
  | { kind: "choice"; choices: readonly string[]; resets?: readonly string[] };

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
  const choices = range.kind === "choice" ? range.choices : ["true", "false"];
  const value =
    range.kind === "choice" ? choices.find((it) => it === word) : SWITCH_WORDS.get(word);
  return value ?? refuse({ code: "not-a-choice", field: key, choices });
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
