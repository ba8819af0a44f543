import type { GameSentences } from "../../../shared/kit/sentences.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { catalog, pickedId } from "../../catalog.ts";
import { loadCode } from "../../net/scripts.ts";
import { useLoaded } from "../../parts/hooks.ts";
import { useVisit } from "../party/visit.ts";

/** Missing until they have been fetched, and for a table-top game. */
export function usePickedWords(): GameSentences | undefined {
  const game = catalog.get(pickedId(useVisit().party));
  const loaded = useLoaded(
    () => (game && !game.words ? loadCode(game.loadWords) : undefined),
    [game],
  );
  return game?.words ?? (isRefused(loaded) ? undefined : loaded);
}
