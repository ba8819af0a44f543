import { MAX_COST_IN_PENNIES } from "../limits.ts";
import { CURRENCIES } from "./currencies.ts";
import { refuse, type Refused } from "../refusal.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
}

export function parseCount(typed: string, field: string, { min, max }: Range): number | Refused {
  const digits = plainDigits(typed);
  const count = /^\d+$/.test(digits) ? Number(digits) : NaN;
  return count >= min && count <= max ? count : refuse({ code: "not-in-range", field, min, max });
}

/** `75.5`, `75,5` or `75.5 %`. It may be any size, and negative: its range is the caller's matter. */
export function parsePercentage(typed: string): number | Refused {
  const written = plainDigits(typed).replace(/ ?%$/, "").replace(",", ".").replace("\u2212", "-");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(written)
    ? Number(written) + 0
    : refuse({ code: "rating-invalid", field: "rating" });
}

const CURRENCY_SIGN = String.raw`(?:(?:us|ca?|au?|nz)?\p{Sc}|kr\.?|:-|zł|fr\.?|rs\.?|${CURRENCIES.join("|")})`;
const CURRENCY_AT_EITHER_END = new RegExp(`^${CURRENCY_SIGN} ?| ?${CURRENCY_SIGN}$`, "giu");
/** `1,299` is a thousand and more in London, and a little over one in Stockholm. */
const AMBIGUOUS_AMOUNT = /^[1-9][.,]\d{3}$/;
const AMOUNT = /^(?<whole>\d*|[1-9](?<gap>[ .,'’])\d{3})(?:(?<point>[.,])(?<part>\d{0,2}))?$/;

/** An amount of money in pennies, so that sums are exact. */
export function parseCost(typed: string): number | Refused {
  const amount = plainDigits(typed).replace(CURRENCY_AT_EITHER_END, "");
  if (AMBIGUOUS_AMOUNT.test(amount)) {
    return refuse({ code: "cost-ambiguous", field: "cost", typed: amount });
  }

  const { whole = "", gap, point, part = "" } = AMOUNT.exec(amount)?.groups ?? {};
  const pennies = Number(whole.replace(/\D/g, "")) * 100 + Number(part.padEnd(2, "0"));
  const isReadable = whole + part !== "" && (gap === undefined || gap !== point);
  return isReadable && pennies <= MAX_COST_IN_PENNIES
    ? pennies
    : refuse({ code: "cost-unreadable", field: "cost" });
}

const DAY_MS = 24 * 60 * 60 * 1000;
const TIME = /^(?:(?<large>\d+(?::[0-5]\d)?):(?=[0-5]\d(?!\d)))?(?<seconds>\d+\.?\d*|\.\d+)$/;

/** A time in ms, from `83.5`, `83,5`, `83.5s`, `1:23.5` or `1:01:23`. */
export function parseTime(typed: string): number | Refused {
  const written = plainDigits(typed)
    .replace(/ ?s(ec(ond)?s?|ek)?\.?$/i, "")
    .replace(",", ".");
  const { large = "0", seconds } = TIME.exec(written)?.groups ?? {};
  const minutes = large.split(":").reduce((total, part) => total * 60 + Number(part), 0);
  const ms = Math.round((minutes * 60 + Number(seconds)) * 1000);
  return ms > 0 && ms < DAY_MS ? ms : refuse({ code: "time-unreadable", field: "time" });
}

/** Phone keyboards also type full-width, Arabic and Persian digits, and no-break spaces. */
export function plainDigits(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll("\u066B", ".")
    .trim();
}
