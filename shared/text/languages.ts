import { en } from "./en/index.ts";
import { sv } from "./sv/index.ts";

/** Every language has exactly the sentences that English has. */
export type Sentences = typeof en;

export const LANGUAGES = { en, sv } satisfies Record<string, Sentences>;
export type Language = keyof typeof LANGUAGES;

/** The first of these tags, such as `sv-FI` or `sv_SE.UTF-8`, for which there is a language. */
export function languageFor(tags: readonly (string | undefined)[]): Language {
  const names = tags.map((tag = "") => tag.toLowerCase().split(/[-_.]/, 1)[0] ?? "");
  return (names.find((name) => Object.hasOwn(LANGUAGES, name)) as Language | undefined) ?? "en";
}
