import type { ScoresAction } from "../../../shared/games/mower-scores/rules.ts";
import type { ScoreSheet } from "../../../shared/games/mower-scores/schema.ts";
import type { Competitor } from "../../ui/game-parts/standings.tsx";

export type Act = (action: ScoresAction) => Promise<unknown>;

export function competitorsOf({ competitors }: ScoreSheet): Competitor[] {
  return competitors.map((competitor, badge) => ({ ...competitor, badge }));
}
