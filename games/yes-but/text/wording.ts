/** Joins an offer and its catch with one "but", however either was typed. */
import type { Language } from "../rules/show.ts";

const BUT: Record<Language, string> = { en: "but", sv: "men" };
const BLANK = /\s*(?:_+|…|\.{2,})[\s_.…]*$/u;
const LAST_BUT = /([\s,–—-]+)(but|men)[,:]?$/iu;

export interface Wording {
  lead: string;
  but: string;
}

export function wordingOf(offer: string, language: Language): Wording {
  const stem = offer.replace(BLANK, "");
  const [ending = "", before = "", word = ""] = LAST_BUT.exec(stem) ?? [];
  const but = word.toLowerCase();
  // An English offer can end in the word "men", and mean it.
  const isJoint = but === "but" || language === "sv" || stem !== offer || before.includes(",");
  if (ending && isJoint) return { lead: stem.slice(0, -ending.length), but };
  return { lead: stem.replace(/[\s,.]+$/u, "") || offer, but: BUT[language] };
}

export function withoutBut(text: string, but: string): string {
  return text.replace(new RegExp(`^[.…]*\\s*${but}[\\s,.…]+(?=[^\\s,.…])`, "iu"), "");
}
