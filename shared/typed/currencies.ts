/** Each has a hundred pennies to its unit. Changing it changes the sign, and converts nothing. */
export const CURRENCIES = [
  "GBP",
  "EUR",
  "USD",
  "SEK",
  "NOK",
  "DKK",
  "CHF",
  "PLN",
  "CAD",
  "AUD",
  "NZD",
  "INR",
] as const;

export type Currency = (typeof CURRENCIES)[number];
