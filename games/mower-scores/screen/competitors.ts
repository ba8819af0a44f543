import { isSameName } from "#kit/rules";
import { peopleAtParty, type Competitor } from "#kit/screen";
import type { ScoresAction } from "../rules/rules.ts";
import type { ScoreSheet } from "../rules/schema.ts";

export type Act = (action: ScoresAction) => Promise<unknown>;

/** A competitor with a member's name is that member. */
export function competitorsOf({ competitors }: ScoreSheet): Competitor[] {
  return competitors.map((competitor, at) => {
    const member = peopleAtParty().find(({ name }) => isSameName(name, competitor.name));
    return { ...competitor, badge: member?.badge ?? at, face: member?.face };
  });
}
