import { languageFor, LANGUAGES, type Language, type Sentences } from "../shared/text/languages.ts";
import { makeNote } from "./storage.ts";

const chosen = makeNote("browser", "language", "");

export const language: Language = languageFor([chosen.read(), ...navigator.languages]);
export const text: Sentences = LANGUAGES[language];

document.documentElement.lang = language;

/** By a reload, since words are also painted into the boards. The seat is kept. */
export function switchLanguage(next: Language): void {
  chosen.write(next);
  location.reload();
}
