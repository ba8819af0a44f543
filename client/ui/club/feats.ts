import type { Best } from "../../../shared/club/view.ts";
import { idInMode } from "../../../shared/match/modes.ts";
import { catalog, titleOf } from "../../catalog.ts";
import { language } from "../../text.ts";

export interface ToldBest {
  best: Best;
  game: string;
  name: string;
  figure: string;
}

/** Nothing, for one in a game that this page lacks. */
export async function tellBest(best: Best): Promise<ToldBest | undefined> {
  const { gameId, mode, kind, course } = best;
  const all = (await catalog.get(idInMode(gameId, mode))?.loadAwards())?.sentences;
  const feat = (all?.[language] ?? all?.en)?.feats?.[kind];
  const game = titleOf(gameId, "", mode);
  return feat && { best, game, name: feat.name(course), figure: feat.figure(best.figure) };
}
