import type { JSX } from "preact";
import { LANGUAGES, type Language } from "../../shared/text/languages.ts";
import { language, switchLanguage, text } from "../text.ts";

export function LanguageSwitch(): JSX.Element {
  return (
    <select
      class="language"
      aria-label={text.language}
      value={language}
      onChange={(event) => switchLanguage(event.currentTarget.value as Language)}
    >
      {Object.entries(LANGUAGES).map(([code, { name }]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
