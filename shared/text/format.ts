const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** Fences in typed text that runs right to left, so that it cannot reorder the words around it. */
export function isolate(typed: string): string {
  return RIGHT_TO_LEFT.test(typed) ? `\u2068${typed}\u2069` : typed;
}

export interface Format {
  number(value: number, decimals?: number): string;
  percent(fraction: number, decimals: number): string;
  money(pennies: number): string;
  /** `Ada, Ben and Cy` */
  names(names: readonly string[]): string;
  /** `a, b or c` */
  either(words: readonly string[]): string;
}

export function makeFormat(locale: string): Format {
  return {
    number: (value, decimals = 0) => value.toLocaleString(locale, fixed(decimals)),
    percent: (fraction, decimals) =>
      fraction.toLocaleString(locale, { style: "percent", ...fixed(decimals) }),
    money: (pennies) =>
      (pennies / 100).toLocaleString(locale, { style: "currency", currency: "GBP" }),
    names: (names) => new Intl.ListFormat(locale).format(names.map(isolate)),
    either: (words) => new Intl.ListFormat(locale, { type: "disjunction" }).format(words),
  };
}

function fixed(decimals: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
}
