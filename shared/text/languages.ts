import type { en } from "./en/index.ts";

/** Every language has exactly the sentences that English has. */
export type Sentences = typeof en;

interface Offer {
  /** Its own name for itself. */
  name: string;
  /** On demand, so that a browser downloads only the language in use. */
  load: () => Promise<Sentences>;
}

export const LANGUAGES = {
  en: { name: "English", load: async () => (await import("./en/index.ts")).en },
  sv: { name: "Svenska", load: async () => (await import("./sv/index.ts")).sv },
} satisfies Record<string, Offer>;

export type Language = keyof typeof LANGUAGES;

/** The first of these tags, such as `sv-FI` or `sv_SE.UTF-8`, for which there is a language. */
export function languageFor(tags: readonly (string | undefined)[]): Language {
  const names = tags.map((tag = "") => tag.toLowerCase().split(/[-_.]/, 1)[0] ?? "");
  return (names.find((name) => Object.hasOwn(LANGUAGES, name)) as Language | undefined) ?? "en";
}
