import type { Competitor } from "#kit/screen";
import type { ScoresAction } from "../rules/rules.ts";
import type { ScoreSheet } from "../rules/schema.ts";

export type Act = (action: ScoresAction) => Promise<unknown>;

export function competitorsOf({ competitors }: ScoreSheet): Competitor[] {
  return competitors.map((competitor, badge) => ({ ...competitor, badge }));
}
