/** Labels as people type them. Nothing here may be used in `apply`. */
const ARTICLE = "(?:an?|the|en|ett)";
const LEADING_ARTICLE = new RegExp(`^${ARTICLE} +`, "iu");
const WHOLE_ARTICLE = new RegExp(`^${ARTICLE}$`, "u");
const ACCENTS = /[\u0300-\u036F]/gu;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
const GAPS = /[\s\p{P}`]+/u;
const QUOTED = /^["“”„«»]+|["“”„«»]+$/gu;
const FINAL_STOPS = /[\s.!…]+$/u;

export const LONGEST_LABEL = 60;

export function isSameLabel(one: string, other: string): boolean {
  return gistOf(one) === gistOf(other);
}

function gistOf(label: string): string {
  const plain = label.normalize("NFKD").toUpperCase().toLowerCase();
  const words = plain.replace(ACCENTS, "").replace(UNSEEN, "").split(GAPS);
  // One that is all articles or punctuation has nothing else to be told by.
  return words.filter((word) => !WHOLE_ARTICLE.test(word)).join("") || plain;
}

/** As on a tag, so that the pack's style does not give the truth away. The screen evens the case. */
export function inTagStyle(label: string): string {
  const bare = label.replace(FINAL_STOPS, "").replace(QUOTED, "").replace(FINAL_STOPS, "");
  return bare.replace(LEADING_ARTICLE, "") || label;
}
