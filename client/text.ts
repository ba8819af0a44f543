import { languageFor, LANGUAGES, type Language, type Sentences } from "../shared/text/languages.ts";
import { makeNote } from "./storage.ts";

const chosen = makeNote("browser", "language", "");

export const language: Language = languageFor([chosen.read(), ...navigator.languages]);
/** There once `loadText` is done, so not yet while the first page's modules are being evaluated. */
export let text: Sentences;

document.documentElement.lang = language;

/** Not a top-level await, which makes the bundler cut the first page into dozens of files. */
export async function loadText(): Promise<void> {
  text = await LANGUAGES[language].load();
}

/** By a reload, since words are also painted into the boards. The membership is kept. */
export function switchLanguage(next: Language): void {
  chosen.write(next);
  location.reload();
}
