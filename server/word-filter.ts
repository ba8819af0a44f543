import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** Everyday words that are spelt like rude English ones. */
const HARMLESS = new Map([["sv", /(?<!\p{L})(\p{L}*slut\p{L}*|sex\p{L}*|prick\p{L}*)/giu]]);

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** By a list of English words, in their usual disguises. `language` is that of the match. */
export function isRude(words: string, language: unknown): boolean {
  const harmless = HARMLESS.get(String(language));
  return matcher.hasMatch(harmless ? words.replace(harmless, " ") : words);
}
