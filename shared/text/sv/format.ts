import type * as en from "../en/format.ts";
import { formatFor } from "../../format.ts";

export const format: typeof en.format = formatFor("sv-SE");

const ORDINALS = new Intl.PluralRules("sv", { type: "ordinal" });

export const ordinal: typeof en.ordinal = (number) =>
  `${number}:${ORDINALS.select(number) === "one" ? "a" : "e"}`;
