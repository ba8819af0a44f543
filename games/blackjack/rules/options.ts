import type { OptionRanges } from "#kit/rules";
import { DEALER_DRAWS, DEALS, PAYOUTS, PRESETS, TIES, type HouseRules } from "./house-rules.ts";

export type BlackjackOptions = HouseRules & {
  preset: keyof typeof PRESETS;
  rounds: number;
  hint: boolean;
};

const HOUSE_RULES: Record<keyof HouseRules, OptionRanges[string]> = {
  decks: { kind: "count", min: 1, max: 8 },
  dealer: { kind: "choice", choices: Object.keys(DEALER_DRAWS) },
  deal: { kind: "choice", choices: Object.keys(DEALS) },
  ties: { kind: "choice", choices: Object.keys(TIES) },
  payout: { kind: "choice", choices: Object.keys(PAYOUTS) },
  double: { kind: "switch" },
  split: { kind: "switch" },
  surrender: { kind: "switch" },
  insurance: { kind: "switch" },
};

export const optionRanges: OptionRanges = {
  rounds: { kind: "count", min: 1, max: 50 },
  hint: { kind: "switch" },
  preset: { kind: "choice", choices: Object.keys(PRESETS), resets: Object.keys(HOUSE_RULES) },
  ...HOUSE_RULES,
};

export function resolveOptions(chosen: Partial<BlackjackOptions>): BlackjackOptions {
  const { preset = "vegas" } = chosen;
  return { rounds: 10, hint: true, preset, ...PRESETS[preset], ...chosen };
}
