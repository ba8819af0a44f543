/** Where the host's sentences meet a game's. */
import type { CommonSentences, GameSentences } from "../kit/sentences.ts";
import type { Refusal } from "../refusal.ts";
import type { Sentences } from "./languages.ts";

type Say = (refusal: Refusal) => string;

/** In the game's words if it has any for it. One that nobody has words for is a move not allowed. */
export function sayRefusal(
  { refusals }: Sentences,
  refusal: Refusal,
  game?: GameSentences,
): string {
  const sayers = { ...refusals, ...game?.refusals } as Record<string, Say | undefined>;
  const say = sayers[refusal.code] ?? (refusals["illegal-action"] as Say);
  return say(refusal);
}

export function commonSentences({ format, lobby, match, standings }: Sentences): CommonSentences {
  const { players, winners } = lobby;
  return { format, players, winners, name: match.name, place: match.place, standings };
}
