import { CODE_POINTS_PER_GRAPHEME, TEXT_LIMITS, type TextField } from "../limits.ts";
import { refuse, type Refused } from "../refusal.ts";

const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/gu;
const INVISIBLES = /\p{Default_Ignorable_Code_Point}/gu;
const BLANKS = /[\s\u0085\u2800]+/gu;
const CONTROL_PICTURES = 0x2400;

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** One line of text, as it will be stored and shown. It is refused rather than cut short. */
export function parseText(
  typed: string,
  field: TextField,
  limit: number = TEXT_LIMITS[field],
): string | Refused {
  const text = tidy(typed);
  if (isBlank(text)) return refuse({ code: "text-missing", field });

  let length = 0;
  for (const { segment } of graphemes.segment(text)) {
    if (++length > limit) return refuse({ code: "text-too-long", field, limit });
    if (Array.from(segment).length > CODE_POINTS_PER_GRAPHEME) {
      return refuse({ code: "text-too-dense", field, limit: CODE_POINTS_PER_GRAPHEME });
    }
  }
  return text;
}

/** As `parseText` counts them. */
export function charactersIn(typed: string): number {
  return Array.from(graphemes.segment(tidy(typed))).length;
}

export function isBlank(typed: string): boolean {
  return typed.replace(INVISIBLES, "").replace(BLANKS, "").replace(/\p{M}/gu, "") === "";
}

/** Whether people would read two names as one: `Zoë`, `ZOË ` and `Zo\u200Bë` all are. */
export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

export function nameKey(name: string): string {
  const visible = name.replace(INVISIBLES, "").normalize("NFKC").replace(BLANKS, " ").trim();
  // By way of upper case, so that ẞ, ß and SS meet, and so do the two lower-case sigmas.
  return visible.toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** Old logs hold text as it was typed, so this is part of their rules. */
export function tidy(typed: string): string {
  return typed
    .replace(DIRECTION_CONTROLS, "")
    .replaceAll("\uFEFF", "")
    .replace(BLANKS, " ")
    .replace(/[\p{Cc}\p{Cs}]/gu, pictureOf)
    .normalize("NFC")
    .trim();
}

/** A control character becomes its printable symbol (␛), so no terminal will ever obey it. */
function pictureOf(character: string): string {
  const code = character.charCodeAt(0);
  return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : "\uFFFD";
}
