/** A game is fetched only once the page has its sentences, so these are there as it loads. */
import type { CommonSentences, GameSentences } from "../../shared/kit/sentences.ts";
import { commonSentences } from "../../shared/text/sayings.ts";
import { catalog } from "../catalog.ts";
import { text } from "../text.ts";

export const common: CommonSentences = commonSentences(text);

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- only the game knows the type
export function sentencesOf<Words extends GameSentences>(gameId: string): Words {
  const words = catalog.get(gameId)?.words;
  if (!words)
    throw new Error(`sentencesOf takes the name of the game's folder, and none is ${gameId}`);
  return words as Words;
}
