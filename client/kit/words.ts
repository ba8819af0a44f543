/** A game is fetched only once the page has its sentences, so these are there from the start. */
import type { CommonSentences, GameSentences } from "../../shared/kit/sentences.ts";
import { commonSentences } from "../../shared/text/sayings.ts";
import { catalog } from "../catalog.ts";
import { text } from "../text.ts";

export const common: CommonSentences = commonSentences(text);

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- only the game knows the type
export function wordsOf<Words extends GameSentences>(gameId: string): Words {
  const game = catalog.get(gameId);
  if (!game) throw new Error(`wordsOf takes the name of the game's folder, and none is ${gameId}`);
  return game.words as Words;
}
