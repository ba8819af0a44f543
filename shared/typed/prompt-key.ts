import { nameKey } from "./text.ts";

/** The same for two prompts that differ only in case, spacing or punctuation, `___` included. */
export function promptKey(prompt: string): string {
  const key = nameKey(prompt);
  return key.replace(/[\p{P}\s`´]/gu, "") || key;
}
