const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

let noteTyped: ((typed: string) => unknown) | undefined;

/** For a page to learn which words in its sentences were typed, and must not be translated. */
export function onIsolate(listener: (typed: string) => unknown): void {
  noteTyped = listener;
}

/** Fences in typed text that runs right to left, so that it cannot reorder the words around it. */
export function isolate(typed: string): string {
  noteTyped?.(typed);
  return RIGHT_TO_LEFT.test(typed) ? `\u2068${typed}\u2069` : typed;
}

export interface Format {
  number(value: number, decimals?: number): string;
  percent(fraction: number, decimals: number): string;
  money(pennies: number, currency: string): string;
  currencyName(currency: string): string;
  /** `4:05`, or `1:04:05` */
  clock(seconds: number): string;
  /** `1:23.500`, or `9.250` */
  raceTime(ms: number): string;
  /** `Ada, Ben and Cy` */
  names(names: readonly string[]): string;
  /** `a, b or c` */
  either(words: readonly string[]): string;
}

const formats = new Map<string, Format>();

export function formatFor(locale: string): Format {
  const format = formats.get(locale) ?? makeFormat(locale);
  formats.set(locale, format);
  return format;
}

function makeFormat(locale: string): Format {
  // Making a formatter costs many times more than using one, and a match's page does so all the time.
  const byDecimals: Intl.NumberFormat[] = [];
  const number = (value: number, decimals = 0): string =>
    (byDecimals[decimals] ??= new Intl.NumberFormat(locale, fixed(decimals))).format(value);
  const percents: Intl.NumberFormat[] = [];
  const all = new Intl.ListFormat(locale);
  const alternatives = new Intl.ListFormat(locale, { type: "disjunction" });
  return {
    number,
    percent: (fraction, decimals) =>
      (percents[decimals] ??= new Intl.NumberFormat(locale, {
        style: "percent",
        ...fixed(decimals),
      })).format(fraction),
    money: (pennies, currency) =>
      (pennies / 100).toLocaleString(locale, {
        style: "currency",
        currency,
        currencyDisplay: "narrowSymbol",
      }),
    currencyName: (currency) =>
      new Intl.DisplayNames(locale, { type: "currency" }).of(currency) ?? currency,
    clock,
    raceTime(ms) {
      const decimals = number((ms % 1000) / 1000, 3).slice(1);
      return clock(Math.floor(ms / 1000)).replace(/^0:0?/, "") + decimals;
    },
    names: (names) => all.format(names.map(isolate)),
    either: (words) => alternatives.format(words),
  };
}

function clock(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const shown = seconds < 3600 ? parts.slice(1) : parts;
  return shown.map((part, at) => String(part).padStart(at === 0 ? 1 : 2, "0")).join(":");
}

function fixed(decimals: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
}
