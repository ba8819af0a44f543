import { idInMode } from "../match/modes.ts";
import { rulesAt } from "./board-games.ts";
import { matchUnderWay, type Party } from "./party.ts";
import type { PastSitting } from "./schema.ts";

/** For a match that has just been opened. A party's first of a game and mode is demonstrated. */
export function noteFirstPlay(
  party: Party,
  history: readonly PastSitting[],
  hasScreen: boolean,
): void {
  const sitting = matchUnderWay(party);
  if (!sitting) return;
  const earlier = [...history, ...party.sittings.filter((it) => it !== sitting)];
  const played = party.playedIds ?? earlier.map(({ gameId, mode }) => idInMode(gameId, mode));
  const id = idInMode(sitting.gameId, sitting.mode);
  if (hasScreen && rulesAt(party, sitting)?.hasDemo && !played.includes(id)) sitting.hasDemo = true;
  party.playedIds = [...new Set(played).add(id)];
}
