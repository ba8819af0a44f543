import type { Seat } from "./contract.ts";
import type { OptionRange } from "./options.ts";

const STRENGTHS = ["easy", "medium", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** The option `bots`: one strength for all, or a list such as `easy,hard` that goes by seat. */
export const BOTS_OPTION: OptionRange = { kind: "choice", choices: STRENGTHS, bySeat: true };

export function strengthOf(bots: string, seat: Seat): Strength {
  const strengths = bots.split(",") as Strength[];
  return strengths[seat % strengths.length] ?? "medium";
}
