import { plainDigits } from "./numbers.ts";

/**
 * A phone's decimal keypad has no colon, so every point or comma but the last stands for one:
 * `1.23.5` is `1:23.5`. It is done before a time is sent, as `parseTime` is one of a game's rules.
 */
export function withColons(typed: string): string {
  return plainDigits(typed).replace(/[.,](?=\d+[.,])/g, ":");
}
